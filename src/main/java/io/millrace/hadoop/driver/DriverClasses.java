package io.millrace.hadoop.driver;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;

/**
 * Loads the program for its driver. It gains the libraries of each job that is submitted, since the job's classes that
 * the driver has already loaded cannot be inspected or run without them.
 */
final class DriverClasses extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final List<Path> classPath;

    DriverClasses(List<Path> classPath, ClassLoader machine) throws IOException {
        super(new URL[0], machine);
        this.classPath = classPath;
        add(classPath);
    }

    /** The program's own, which begins with its jar. */
    List<Path> classPath() {
        return classPath;
    }

    void add(List<Path> libraries) throws IOException {
        for (Path library : libraries) {
            addURL(library.toUri().toURL());
        }
    }
}
