package io.millrace.hadoop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;

/** SeaweedFS on loopback, with one bucket and one pair of keys. {@code make test-slow} installs it. */
final class S3Server implements AutoCloseable {
    static final String BUCKET = "s3://millrace";
    static final String ACCESS_KEY = "test-access-key";
    static final String SECRET_KEY = "test-secret-key";
    static final String REGION = "us-east-1";

    private static final Duration PATIENCE = Duration.ofSeconds(90);

    private final Process process;
    private final String endpoint;

    S3Server(Path directory) throws IOException, InterruptedException {
        Path identities = Files.writeString(directory.resolve("s3.json"), """
                {"identities": [{"name": "test", "actions": ["Admin", "Read", "List", "Write"],
                  "credentials": [{"accessKey": "%s", "secretKey": "%s"}]}]}
                """.formatted(ACCESS_KEY, SECRET_KEY));
        List<String> command = new ArrayList<>(List.of("weed", "server", "-ip=127.0.0.1", "-dir=" + directory));
        command.addAll(List.of("-s3", "-s3.config=" + identities, "-s3.port.iceberg=0", "-master.telemetry=false"));
        command.addAll(List.of("-master.volumeSizeLimitMB=64", "-volume.max=100", "-volume.minFreeSpace=0"));
        command.addAll(List.of("-master.electionTimeout=1s", "-s3.localSocket=" + directory.resolve("s3.sock")));
        command.add("-filer.localSocket=" + directory.resolve("filer.sock"));
        List<Integer> ports = freePorts(8);
        endpoint = "http://127.0.0.1:" + ports.get(0);
        for (String service : List.of("s3", "master", "volume", "filer")) {
            command.add("-" + service + ".port=" + ports.remove(0));
            command.add("-" + service + ".port.grpc=" + ports.remove(0));
        }
        Path log = directory.resolve("log");
        process = new ProcessBuilder(command)
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            awaitBucket(log);
        } catch (Throwable e) {
            close();
            throw e;
        }
    }

    private static List<Integer> freePorts(int count) throws IOException {
        List<ServerSocket> sockets = new ArrayList<>();
        while (sockets.size() < count) {
            sockets.add(new ServerSocket(0, 1, InetAddress.getLoopbackAddress()));
        }
        List<Integer> ports = new ArrayList<>();
        for (ServerSocket socket : sockets) {
            ports.add(socket.getLocalPort());
            socket.close();
        }
        return ports;
    }

    private void awaitBucket(Path log) throws IOException, InterruptedException {
        String bucket = URI.create(BUCKET).getHost();
        try (S3Client client = S3Client.builder()
                .endpointOverride(URI.create(endpoint))
                .region(Region.of(REGION))
                .credentialsProvider(
                        StaticCredentialsProvider.create(AwsBasicCredentials.create(ACCESS_KEY, SECRET_KEY)))
                .build()) {
            for (Instant deadline = Instant.now().plus(PATIENCE); ; Thread.sleep(200)) {
                try {
                    if (client.listBuckets().buckets().isEmpty()) {
                        client.createBucket(request -> request.bucket(bucket));
                    }
                    client.putObject(request -> request.bucket(bucket).key("ready"), RequestBody.fromString("yes"));
                    return;
                } catch (SdkException e) {
                    assertThat(process.isAlive() && Instant.now().isBefore(deadline))
                            .as("%s%n%s", e, Files.readString(log))
                            .isTrue();
                }
            }
        }
    }

    /** How a user's shell would name this server. */
    Map<String, String> environment() {
        return Map.of(
                "AWS_ENDPOINT_URL", endpoint,
                "AWS_REGION", REGION,
                "AWS_ACCESS_KEY_ID", ACCESS_KEY,
                "AWS_SECRET_ACCESS_KEY", SECRET_KEY,
                "AWS_EC2_METADATA_DISABLED", "true");
    }

    /** The same, as the values of {@code -D}. */
    Map<String, String> options() {
        return Map.of(
                "s3.endpoint", endpoint,
                "s3.endpoint.region", REGION,
                "s3.path.style.access", "true",
                "s3.access-key", ACCESS_KEY,
                "s3.secret-key", SECRET_KEY,
                "s3.aws.credentials.provider", "org.apache.hadoop.fs.s3a.SimpleAWSCredentialsProvider");
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
