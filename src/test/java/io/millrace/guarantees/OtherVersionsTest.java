package io.millrace.guarantees;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.millrace.runtime.Processes.Outcome;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A Flink distribution and a Java other than those of the build, both from conda-forge. */
@Tag("slow")
class OtherVersionsTest extends Sandbox {
    private static final Path SAMPLE = Path.of("datasets/wordcount").toAbsolutePath();

    /** conda-forge divides the distribution between two packages. */
    @Test
    void runsOnAFlinkDistribution() throws Exception {
        Path packages = install("flink-2.1.0", "--no-deps apache-flink=2.1.0 apache-flink-libraries=2.1.0");
        output(shell.run("""
                mkdir flink && find '%s' -type d -name pyflink -prune -exec cp -R {}/. flink ';'
                chmod +x flink/bin/*
                """.formatted(packages)));
        try (ServerSocket rest = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                ServerSocket rpc = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            // The distribution's own settings listen on localhost.
            output(shell.run("""
                    printf '%%s\\n' 'rest.port: %d' 'io.tmp.dirs: %3$s' 'web.tmpdir: %3$s' 'env.pid.dir: %3$s' \\
                        >>flink/conf/config.yaml
                    sed -i 's/port: 6123/port: %d/; s/numberOfTaskSlots: 1/numberOfTaskSlots: 2/' flink/conf/config.yaml
                    """.formatted(rest.getLocalPort(), rpc.getLocalPort(), directory)));
        }

        output(shell.run("""
                trap flink/bin/stop-cluster.sh EXIT
                flink/bin/start-cluster.sh
                cp -R '%s' words && gzip words/mill.txt
                flink/bin/flink run -p 2 "$DIST/millrace.jar" wordcount -o out words
                flink/bin/flink run "$DIST/millrace.jar" wordcount --watch --once -o watched words
                """.formatted(SAMPLE.resolve("input"))));

        assertThat(path("out")).hasSameBinaryContentAs(SAMPLE.resolve("expected"));
        assertThat(path("watched")).hasSameBinaryContentAs(SAMPLE.resolve("expected"));
    }

    @Test
    void runsOnJava25WithoutAWarning() throws Exception {
        Path java = install("java-25", "--no-deps openjdk=25 libzlib");

        Outcome outcome = shell.run("""
                export JAVA_HOME='%s/lib/jvm' MILLRACE_CLASS_ARCHIVE=
                millrace wordcount -q '%2$s'
                millrace wordcount -q --watch --once '%2$s'
                """.formatted(java, SAMPLE.resolve("input")));

        assertThat(outcome)
                .isEqualTo(new Outcome(
                        0, Files.readString(SAMPLE.resolve("expected")).repeat(2), ""));
    }

    private Path install(String name, String packages) throws Exception {
        Path prefix = Path.of("target/tools", name).toAbsolutePath();
        if (!Files.exists(prefix)) {
            assumeTrue(shell.run("command -v micromamba").status() == 0, "needs micromamba");
            output(shell.run("micromamba create --yes --quiet --channel conda-forge --prefix '%s' %s"
                    .formatted(prefix, packages)));
        }
        return prefix;
    }
}
