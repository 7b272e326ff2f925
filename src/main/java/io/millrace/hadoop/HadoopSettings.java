package io.millrace.hadoop;

import io.millrace.runtime.FileSystemOptions;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.runtime.util.HadoopUtils;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.mapred.JobConf;

/** What the machine that a process runs on says about Hadoop. */
public final class HadoopSettings {
    private HadoopSettings() {}

    /** Adds what Hadoop's own launcher would: the configuration directory and {@code HADOOP_CLASSPATH}. */
    public static URLClassLoader newClassLoader(List<Path> more) throws IOException {
        Map<String, String> variables = System.getenv();
        List<Path> entries = new ArrayList<>(more);
        if (variables.containsKey("HADOOP_CONF_DIR")) {
            entries.add(Path.of(variables.get("HADOOP_CONF_DIR")));
        } else if (variables.containsKey("HADOOP_HOME")) {
            entries.add(Path.of(variables.get("HADOOP_HOME"), "etc", "hadoop"));
        }
        for (String entry : variables.getOrDefault("HADOOP_CLASSPATH", "").split(File.pathSeparator, -1)) {
            if (entry.endsWith("*")) {
                FileUtil.getJarsInDirectory(entry)
                        .forEach(jar -> entries.add(Path.of(jar.toUri().getPath())));
            } else if (!entry.isEmpty()) {
                entries.add(Path.of(entry));
            }
        }
        return newClassLoader(entries, HadoopSettings.class.getClassLoader());
    }

    public static URLClassLoader newClassLoader(List<Path> classPath, ClassLoader parent) throws IOException {
        List<URL> urls = new ArrayList<>();
        for (Path entry : classPath) {
            urls.add(entry.toUri().toURL());
        }
        return new URLClassLoader(urls.toArray(URL[]::new), parent);
    }

    /** Gives a job the file systems' credentials that this TaskManager has. The driver's never leave its machine. */
    public static void useOwnCredentials(Configuration taskManager, JobConf job) {
        org.apache.hadoop.conf.Configuration own = HadoopUtils.getHadoopConfiguration(taskManager);
        FileSystemOptions.forHadoop(taskManager.toMap()).forEach(own::set);
        for (Map.Entry<String, String> setting : own) {
            if (FileSystemOptions.isCredential(setting.getKey())) {
                job.set(setting.getKey(), setting.getValue());
            }
        }
    }
}
