package io.millrace.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.runtime.Processes.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs bin/millrace from a shell, as users do. */
class LauncherTest {
    private static final Outcome COUNTED = new Outcome(0, "mill\t2\nrace\t1\n", "");

    @TempDir
    Path directory;

    @BeforeEach
    void writeInput() throws Exception {
        Files.writeString(directory.resolve("words"), "mill race mill\n");
    }

    @Test
    void runsFromAReadOnlyCopyInAPathWithASpaceThroughASymlink() throws Exception {
        assertThat(shell("""
                        cp -R "$DIST" 'my tools' && chmod -R a-w 'my tools' && trap 'chmod -R u+w "my tools"' EXIT
                        mkdir links && ln -s '../my tools/bin/millrace' links/count
                        links/count wordcount -q words
                        """)).isEqualTo(COUNTED);
    }

    @Test
    void readsNamesBeyondAsciiInTheCLocale() throws Exception {
        assertThat(shell("""
                        name=$(printf 'm\\303\\274hle') && mv words "$name"
                        LC_ALL=C LANG=C millrace wordcount -q -o "$name.out" "$name" && cat "$name.out"
                        """)).isEqualTo(COUNTED);
    }

    @Test
    void startsFromItsArchiveAndLoadsNoHadoop() throws Exception {
        assertThat(shell("MILLRACE_OPTS=-Xlog:class+load:file=classes millrace wordcount -q words"))
                .isEqualTo(COUNTED);

        assertThat(Files.readAllLines(directory.resolve("classes")))
                .anyMatch(line -> line.endsWith(" io.millrace.runtime.Engine source: shared objects file"))
                .noneMatch(line -> line.contains(" org.apache.hadoop."));
    }

    @Test
    void passesOverAnArchiveThatDoesNotFitInSilence() throws Exception {
        assertThat(shell("MILLRACE_CLASS_ARCHIVE=words millrace wordcount -q words"))
                .isEqualTo(COUNTED);
    }

    @Test
    void takesAnotherCollector() throws Exception {
        assertThat(shell("MILLRACE_OPTS='-XX:+UseG1GC -Xmx300m' millrace wordcount -q words"))
                .isEqualTo(COUNTED);
    }

    @Test
    void namesAJavaHomeWithNoJava() throws Exception {
        Outcome outcome = shell("JAVA_HOME=/no/jdk millrace wordcount words");

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).startsWith("millrace: no Java in /no/jdk");
    }

    @Test
    @Tag("slow")
    void makesANewArchiveInTheUsersCacheAfterAMove() throws Exception {
        assertThat(shell("""
                        cp -R "$DIST" moved && XDG_CACHE_HOME=$PWD/cache
                        moved/bin/millrace wordcount -q words >/dev/null
                        until set -- cache/millrace/* && [ $# = 1 ] && [ -f "$1" ]; do sleep 1; done
                        MILLRACE_OPTS=-Xshare:on moved/bin/millrace wordcount -q words
                        """)).isEqualTo(COUNTED);
    }

    private Outcome shell(String script) throws Exception {
        return new Bash(directory).run(script);
    }
}
