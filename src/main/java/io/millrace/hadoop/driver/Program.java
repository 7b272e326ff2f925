package io.millrace.hadoop.driver;

import io.millrace.core.MillraceException;
import io.millrace.hadoop.Exceptions;
import io.millrace.hadoop.HadoopSettings;
import io.millrace.runtime.Engine;
import io.millrace.runtime.FileSystemOptions;
import io.millrace.runtime.RunOptions;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.flink.util.TemporaryClassLoaderContext;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.util.ConfigUtil;
import org.slf4j.LoggerFactory;

/** Does what {@code hadoop jar} does, with Flink as the engine. A process runs one program at a time. */
public final class Program {
    private static final String SITE_FILE = "millrace-site.xml";

    private static final Map<String, String> SITE_SETTINGS = Map.of(
            MRConfig.FRAMEWORK_NAME,
            "millrace",
            // Under the other algorithm, a failed job leaves the parts of the tasks that succeeded.
            FileOutputCommitter.FILEOUTPUTCOMMITTER_ALGORITHM_VERSION,
            "1",
            // As under the local runner. The default of 2 has the old API cut even a tiny input in half.
            MRJobConfig.NUM_MAPS,
            "1",
            Job.USE_WILDCARD_FOR_LIBJARS,
            "false");

    private Program() {}

    /**
     * Returns when the driver does, unless that ends the process.
     *
     * @param arguments the driver's class, unless the jar's manifest names it, and then its arguments
     * @param listener hears how each job ended
     */
    public static void run(Path jar, List<String> arguments, RunOptions options, Consumer<JobOutcome> listener) {
        JobJar contents = JobJar.read(jar);
        String driver = contents.mainClass()
                .orElseGet(() -> arguments.stream()
                        .findFirst()
                        .orElseThrow(() ->
                                MillraceException.wrongCall(jar + " names no main class; give it after the jar")));
        List<String> ownArguments = arguments.subList(contents.mainClass().isPresent() ? 0 : 1, arguments.size());
        try (Engine engine = Engine.open(options)) {
            if (engine.isDetached()) {
                throw MillraceException.wrongCall("a driver waits for its jobs, so it cannot run detached");
            }
            Path home = Files.createDirectory(engine.scratchDirectory().resolve("program"));
            List<Path> classPath = contents.unpack(home.resolve("jar"));
            try (URLClassLoader machine = HadoopSettings.newClassLoader(List.of(home));
                    DriverClasses program = new DriverClasses(classPath, machine);
                    var unused = TemporaryClassLoaderContext.of(program)) {
                overrideSiteFiles(home, options);
                Method main = findMain(driver.replace('/', '.'), jar, program);
                JobRunner runner = new JobRunner(engine, main.getDeclaringClass(), program);
                try (var _serving = FlinkProvider.serve(new FlinkProtocol(runner, home, listener))) {
                    invoke(main, ownArguments);
                }
            }
        } catch (IOException e) {
            throw MillraceException.failure(jar.toString(), e);
        }
    }

    /** Every configuration that the driver makes reads this file, after Hadoop's own. */
    private static void overrideSiteFiles(Path home, RunOptions options) throws IOException {
        Configuration site = new Configuration(false);
        SITE_SETTINGS.forEach(site::set);
        options.flinkOptions().forEach((key, value) -> {
            // Flink's own secrets are none of the program's business.
            if (!key.startsWith("security.")) {
                site.set(key, value);
            }
        });
        FileSystemOptions.forHadoop(options.flinkOptions()).forEach(site::set);
        try (OutputStream out = Files.newOutputStream(home.resolve(SITE_FILE))) {
            site.writeXml(out);
        }
        ConfigUtil.loadResources();
        Configuration.addDefaultResource(SITE_FILE);
    }

    private static Method findMain(String driver, Path jar, ClassLoader classes) {
        try {
            Method main = Class.forName(driver, false, classes).getMethod("main", String[].class);
            main.setAccessible(true);
            return main;
        } catch (ClassNotFoundException e) {
            throw MillraceException.wrongCall(jar + " has no class " + driver);
        } catch (NoSuchMethodException e) {
            throw MillraceException.wrongCall(driver + " has no main method");
        } catch (LinkageError e) {
            throw failure(e);
        }
    }

    private static void invoke(Method main, List<String> arguments) {
        try {
            main.invoke(null, (Object) arguments.toArray(String[]::new));
        } catch (InvocationTargetException e) {
            throw failure(e.getTargetException());
        } catch (IllegalAccessException | LinkageError e) {
            throw failure(e);
        }
    }

    private static MillraceException failure(Throwable thrown) {
        LoggerFactory.getLogger(Program.class).warn("The driver failed", thrown);
        return thrown instanceof MillraceException ours ? ours : MillraceException.failure(Exceptions.describe(thrown));
    }
}
