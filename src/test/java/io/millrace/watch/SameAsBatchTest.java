package io.millrace.watch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every command gives the bytes of a batch run, after growth and after resuming at another parallelism. */
class SameAsBatchTest {
    private final Random random = new Random(5);
    private Shell shell;

    @BeforeEach
    void enter(@TempDir Path directory) {
        shell = new Shell(directory);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "wordcount --top 20",
                "stats -g name -a count,mean:x,median:y,distinct:y",
                "filter -F 7",
                "sort -k x:n --stable",
                "dedup -k name --keep last",
                "join --type full -k name ./right"
            })
    void replacing(String command) throws IOException {
        compare(command);
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(
            strings = {
                "wordcount",
                "count -k name",
                "count -H",
                "avg -g name -k x",
                "top -n 3 -k x -g name",
                "max -k x --ties",
                "min -k y",
                "nearest --point 5,5 -k x,y",
                "sort -u -k y",
                "dedup -k name",
                "join --type anti -k name ./right",
                "selfjoin --parent x --child y"
            })
    void replacingWithOtherCommands(String command) throws IOException {
        compare(command);
    }

    @Test
    void maxtemp() throws IOException {
        String record = "0".repeat(15) + "1950" + "0".repeat(68) + "+00221";
        shell.append("in/1", record + "\n" + record.substring(0, 40));
        assertThat(shell.succeed("maxtemp --watch --once ./in -o ./out").err()).contains("1 waits");
        shell.append("in/1", record.substring(40).replace("22", "31"));
        shell.succeed("maxtemp --watch --once ./in -o ./out");
        assertThat(shell.read("out")).isEqualTo("1950\t31\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"filter -F 7", "dedup -k name", "join -k name ./right", "selfjoin --parent x --child y"})
    void appending(String command) throws IOException {
        String watch = command + " ./in --watch --once --append --settle 0 --no-output-header -O ./out";
        arrive("1.csv");
        shell.succeed(watch + " -p 3");
        String firstPart = shell.read("out/part-r-00000");
        shell.append("in/1.csv", "\n" + rows());
        arrive("2.csv");
        shell.succeed(watch + " -p 2");

        assertThat(shell.read("out/part-r-00000")).isEqualTo(firstPart);
        String batch = shell.succeed(command + " ./in --no-output-header").out();
        assertThat(shell.rowsOfParts("out"))
                .isNotEmpty()
                .isEqualTo(batch.lines().sorted().toList());
    }

    private void compare(String command) throws IOException {
        arrive("1.csv");
        shell.succeed(command + " ./in --watch --once -p 1 -o ./out");
        shell.append("in/1.csv", "7\n" + rows());
        arrive("2.csv");
        shell.succeed(command + " ./in --watch --once -p 3 --split-size 1kb -o ./out");
        assertThat(shell.read("out"))
                .isNotEmpty()
                .isEqualTo(shell.succeed(command + " ./in").out());
    }

    private void arrive(String name) throws IOException {
        shell.append("in/" + name, "name,x,y\n" + rows());
        shell.append("right/" + name, "name,x,y\n" + rows());
    }

    /** The last has no line break. */
    private String rows() {
        return Stream.generate(() -> "n" + random.nextInt(150) + "," + random.nextInt(99) + "," + random.nextInt(99))
                .limit(200)
                .collect(Collectors.joining("\n"));
    }
}
