package io.millrace.runtime;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.CoreOptions;
import org.apache.flink.core.fs.FileSystem;

/**
 * Configures HDFS and S3, which Hadoop's clients serve, from Flink's options and AWS's environment variables. It deals
 * in strings alone, so a run that uses neither loads nothing of Hadoop's.
 */
public final class FileSystemOptions {
    private static final String FLINK_PREFIX = "flink.hadoop.";
    private static final String S3A = "org.apache.hadoop.fs.s3a.";
    private static final Pattern HADOOP_KEY = Pattern.compile("(fs|dfs|ipc|hadoop)\\..*");
    private static final Pattern CREDENTIAL = Pattern.compile(
            "(?i)(flink\\.hadoop\\.)?(fs|s3)\\..*(secret|password|token$|(access|account|encryption)[.-]?key).*");

    private FileSystemOptions() {}

    /** Whether a setting, of Flink's or of Hadoop's, holds a file system's credentials. */
    public static boolean isCredential(String key) {
        return CREDENTIAL.matcher(key).matches();
    }

    /** Resets the file systems of the whole process. */
    static void install(Map<String, String> flinkOptions) {
        Configuration settings = new Configuration().set(CoreOptions.ALLOWED_FALLBACK_FILESYSTEMS, "s3;s3a");
        flinkOptions.forEach(settings::setString);
        forHadoop(flinkOptions).forEach((key, value) -> settings.setString(FLINK_PREFIX + key, value));
        FileSystem.initialize(settings, null);
    }

    /** The settings that go on top of Hadoop's configuration files. */
    public static Map<String, String> forHadoop(Map<String, String> flinkOptions) {
        Map<String, String> settings = new HashMap<>();
        settings.put("fs.s3.impl", S3A + "S3AFileSystem");
        variable("AWS_REGION", "AWS_DEFAULT_REGION")
                .ifPresent(region -> settings.put("fs.s3a.endpoint.region", region));
        variable("AWS_ENDPOINT_URL_S3", "AWS_ENDPOINT_URL").ifPresent(endpoint -> {
            settings.put("fs.s3a.endpoint", endpoint);
            // Servers other than Amazon's seldom have a host name for each bucket.
            settings.put("fs.s3a.path.style.access", "true");
        });
        if (needsAwsChain()) {
            List<String> providers = List.of(
                    S3A + "TemporaryAWSCredentialsProvider",
                    S3A + "SimpleAWSCredentialsProvider",
                    "software.amazon.awssdk.auth.credentials.DefaultCredentialsProvider");
            settings.put("fs.s3a.aws.credentials.provider", String.join(",", providers));
        }
        flinkOptions.forEach((key, value) -> {
            if (key.startsWith(FLINK_PREFIX)) {
                settings.put(key.substring(FLINK_PREFIX.length()), value);
            } else if (key.startsWith("s3.")) {
                settings.put("fs.s3a." + key.substring("s3.".length()).replace('-', '.'), value);
            } else if (HADOOP_KEY.matcher(key).matches()) {
                settings.put(key, value);
            }
        });
        return settings;
    }

    /** Hadoop's own chain knows keys and instance roles, but neither profiles nor web identities. */
    private static boolean needsAwsChain() {
        return variable("AWS_PROFILE", "AWS_SHARED_CREDENTIALS_FILE", "AWS_WEB_IDENTITY_TOKEN_FILE")
                        .isPresent()
                || Files.exists(Path.of(System.getProperty("user.home"), ".aws", "credentials"));
    }

    private static Optional<String> variable(String... names) {
        return Stream.of(names)
                .map(System::getenv)
                .filter(value -> value != null && !value.isEmpty())
                .findFirst();
    }
}
