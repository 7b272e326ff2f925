package io.millrace.run;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.runtime.Processes;
import io.millrace.runtime.Processes.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Installs the jar that {@code make build} made in Maven's local repository, and builds another project against it. */
@Tag("slow")
class LibraryTest {
    @Test
    void aSeparateProjectCallsAJobAddsAStepAndDefinesAJob(@TempDir Path project) throws Exception {
        PathUtils.copyDirectory(Path.of("src/example"), project);
        Files.writeString(
                Files.createDirectory(project.resolve("gauges")).resolve("levels.csv"),
                "gauge,day,level\nweir,1,1.5\nsluice,1,0.5\nweir,2,2\n");
        ProcessBuilder builder = new ProcessBuilder("sh", "-ec", """
                mvn -B -q install:install-file -DpomFile=pom.xml -Dfile="$(ls -t target/millrace-[0-9]*.jar | head -n 1)" >&2
                cd "$PROJECT"
                mvn -B -q compile dependency:build-classpath -Dmdep.outputFile=libraries >&2
                java -cp "target/classes:$(cat libraries)" example.Tour
                """);
        builder.environment().put("PROJECT", project.toString());

        Outcome outcome = Processes.run(builder);

        assertThat(outcome.status()).as(outcome.err()).isZero();
        assertThat(outcome.out()).isEqualTo("""
                [Level[gauge=weir, day=2, level=2.0], Level[gauge=weir, day=1, level=1.5]]
                [Frequency[word=the, count=3]]
                """);
        assertThat(project.resolve("rows-per-gauge.csv")).hasContent("gauge,rows\nsluice,1\nweir,2\n");
    }
}
