package io.millrace.hadoop.driver;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.hadoop.Launcher;
import io.millrace.runtime.Processes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.hadoop.util.RunJar;
import org.example.jobs.Suite;

/** The sample programs as jars, with inputs for them, in a directory that is also their working directory. */
record Samples(Path home) {
    static Samples create(Path home) throws Exception {
        Samples samples = new Samples(home);
        Map<String, byte[]> programs = classesIn("org/example/jobs");
        programs.put("lib/streaming.jar", Files.readAllBytes(Launcher.streamingJar()));
        zip(samples.jar(), programs);
        zip(home.resolve("library.jar"), classesIn("org/example/library"));
        samples.writeInputs();
        return samples;
    }

    Path jar() {
        return home.resolve("jobs.jar");
    }

    private void writeInputs() throws IOException {
        Path inputs = home.resolve("in");
        Files.createDirectories(inputs.resolve("empty"));
        Files.createDirectories(inputs.resolve("text"));
        Random random = new Random(6);
        IntFunction<String> words = line -> random.ints(random.nextInt(12), 1, 300)
                .mapToObj(rank -> (rank % 7 == 0 ? "\u00e9" : "w") + random.nextInt(rank))
                .collect(Collectors.joining(" "));
        write(inputs.resolve("text/a.txt"), 1200, words);
        write(inputs.resolve("text/b.txt"), 200, words);
        write(inputs.resolve("orders"), 2000, line -> "c" + random.nextInt(40) + "\t" + random.nextInt(-500, 500));
        write(inputs.resolve("customers"), 30, line -> "c" + line + ",Customer " + line);
        write(inputs.resolve("stop.txt"), 5, line -> "w" + line);
        zip(inputs.resolve("more.zip"), Map.of("words.txt", "w10\nw11\n".getBytes(UTF_8)));
        Files.writeString(inputs.resolve("count.sh"), "#!/bin/sh\necho reporter:counter:script,runs,1 >&2\ncat\n");
    }

    private static void write(Path file, int lines, IntFunction<String> line) throws IOException {
        Files.write(file, IntStream.range(0, lines).mapToObj(line).toList());
    }

    private static Map<String, byte[]> classesIn(String directory) throws Exception {
        Map<String, byte[]> classes = new TreeMap<>();
        try (Stream<Path> files = Files.list(Launcher.locationOf(Suite.class).resolve(directory))) {
            for (Path file : files.toList()) {
                classes.put(directory + "/" + file.getFileName(), Files.readAllBytes(file));
            }
        }
        return classes;
    }

    private static void zip(Path file, Map<String, byte[]> entries) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
    }

    /** Everything after the jar that runs all the samples into one directory. */
    List<String> suite(String output) {
        return List.of(
                Suite.class.getName(),
                "-libjars",
                home.resolve("library.jar").toString(),
                home.resolve("in").toString(),
                home.resolve(output).toString());
    }

    Processes.Outcome onMillrace(List<String> options, List<String> program) throws Exception {
        ProcessBuilder builder = Launcher.command("hadoop");
        builder.command().addAll(options);
        builder.command().addAll(List.of("jar", jar().toString()));
        builder.command().addAll(program);
        return Processes.run(builder.directory(home.toFile()));
    }

    /** Hadoop's own launcher and local runner, with no class of Millrace's in reach. It needs -libjars there too. */
    void onHadoop(List<String> program) throws Exception {
        Path lib = Processes.DISTRIBUTION.resolve("lib");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                lib + "/*:" + lib + "/hadoop/*:" + home.resolve("library.jar"),
                RunJar.class.getName(),
                jar().toString(),
                program.get(0),
                "-Dmapreduce.task.io.sort.mb=4",
                "-Dhadoop.tmp.dir=" + home.resolve("hadoop"),
                "-Dmapreduce.jobtracker.staging.root.dir=" + home.resolve("hadoop")));
        command.addAll(program.subList(1, program.size()));
        Processes.Outcome outcome = Processes.run(new ProcessBuilder(command).directory(home.toFile()));
        assertThat(outcome.status()).as(outcome.err()).isZero();
    }

    /** The bytes of every file under a directory, hidden ones too, by path. */
    Map<String, String> contentOf(String directory) throws IOException {
        Path root = home.resolve(directory);
        Map<String, String> content = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(root)) {
            for (Path path : paths.toList()) {
                content.put(
                        root.relativize(path).toString(),
                        Files.isDirectory(path) ? "directory" : Files.readString(path, ISO_8859_1));
            }
        }
        return content;
    }
}
