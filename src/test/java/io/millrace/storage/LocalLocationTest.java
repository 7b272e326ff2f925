package io.millrace.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalLocationTest {
    @Test
    void concatenatesFilesOfAnySizeAndLeavesNoneOfThem(@TempDir Path directory) throws IOException {
        ByteArrayOutputStream expected = new ByteArrayOutputStream();
        List<Location> files = new ArrayList<>();
        for (int size : List.of(3, 0, (32 << 20) + 5, 7)) {
            byte[] content = new byte[size];
            new Random(size).nextBytes(content);
            expected.write(content);
            files.add(Location.of(Files.write(directory.resolve("part" + size), content)));
        }
        Path whole = directory.resolve("whole");

        Location.of(whole).concatenate(files);

        assertThat(whole).hasBinaryContent(expected.toByteArray());
        assertThat(directory.toFile().list()).containsExactly("whole");
    }
}
