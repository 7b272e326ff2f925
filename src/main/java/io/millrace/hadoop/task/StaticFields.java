package io.millrace.hadoop.task;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;

/**
 * Finds the static fields through which a program could tell that its tasks share a JVM. On YARN each task has its own
 * copy of them, and under the local runner all tasks have the driver's. Programs are written to rely on either.
 */
public final class StaticFields {
    private static final List<String> TASK_CLASSES = List.of(
            MRJobConfig.MAP_CLASS_ATTR,
            MRJobConfig.COMBINE_CLASS_ATTR,
            MRJobConfig.REDUCE_CLASS_ATTR,
            "mapred.mapper.class",
            "mapred.combiner.class",
            "mapred.reducer.class");

    private StaticFields() {}

    /** A variable that stands where the driver, the mapper and the reducer can pass each other values through it. */
    public static Optional<Field> findShared(JobConf job, Class<?> driver) {
        Stream<Field> open = taskClasses(job).flatMap(StaticFields::of).filter(field -> !isPrivate(field));
        Stream<Field> around = Stream.concat(Stream.of(driver), taskClasses(job).map(Class::getEnclosingClass))
                .filter(Objects::nonNull)
                .flatMap(StaticFields::of);
        return Stream.concat(around, open).filter(StaticFields::isVariable).findFirst();
    }

    /** Whether one task could leave something behind for the next that uses the same classes. */
    static boolean keepState(JobConf job) {
        return taskClasses(job)
                .flatMap(type -> Stream.of(type, type.getEnclosingClass()))
                .filter(Objects::nonNull)
                .flatMap(StaticFields::of)
                .anyMatch(field -> isVariable(field) || isContainer(field.getType()));
    }

    private static Stream<Class<?>> taskClasses(JobConf job) {
        return TASK_CLASSES.stream()
                .<Class<?>>map(setting -> job.getClass(setting, null))
                .filter(type ->
                        type != null && !type.getName().matches("org\\.apache\\.hadoop\\.(mapred|streaming).*"));
    }

    private static Stream<Field> of(Class<?> type) {
        return Arrays.stream(type.getDeclaredFields())
                .filter(field -> Modifier.isStatic(field.getModifiers()) && !field.isSynthetic())
                .filter(field -> !field.getType().getSimpleName().matches("Log|Logger"));
    }

    private static boolean isVariable(Field field) {
        return !Modifier.isFinal(field.getModifiers());
    }

    private static boolean isPrivate(Field field) {
        return Modifier.isPrivate(field.getModifiers());
    }

    private static boolean isContainer(Class<?> type) {
        return type.isArray() || Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type);
    }
}
