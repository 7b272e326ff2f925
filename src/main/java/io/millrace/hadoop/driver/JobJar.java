package io.millrace.hadoop.driver;

import io.millrace.core.MillraceException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.util.RunJar;

/** A program's jar. By Hadoop's custom, the jars in its {@code lib/} and its {@code classes/} are on the class path. */
record JobJar(Path file, Optional<String> mainClass) {
    private static final Pattern NESTED = Pattern.compile("(classes|lib)/.*");

    static JobJar read(Path file) {
        try (JarFile jar = new JarFile(file.toFile())) {
            return new JobJar(
                    file.toAbsolutePath(),
                    Optional.ofNullable(jar.getManifest())
                            .map(manifest -> manifest.getMainAttributes().getValue(Attributes.Name.MAIN_CLASS)));
        } catch (IOException e) {
            throw MillraceException.wrongCall(file + ": " + (Files.exists(file) ? "not a jar" : "no such file"));
        }
    }

    /** Returns the class path. */
    List<Path> unpack(Path directory) throws IOException {
        RunJar.unJar(file.toFile(), directory.toFile(), NESTED);
        List<Path> classPath = new ArrayList<>(List.of(file));
        if (Files.isDirectory(directory.resolve("classes"))) {
            classPath.add(directory.resolve("classes"));
        }
        if (Files.isDirectory(directory.resolve("lib"))) {
            try (Stream<Path> jars = Files.list(directory.resolve("lib"))) {
                jars.sorted().forEach(classPath::add);
            }
        }
        return classPath;
    }
}
