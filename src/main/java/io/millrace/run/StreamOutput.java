package io.millrace.run;

import io.millrace.sink.Destination;
import io.millrace.sink.PartDirectory;
import io.millrace.sink.PartFormat;
import io.millrace.storage.FileInfo;
import io.millrace.storage.LocalLocation;
import io.millrace.storage.Location;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;

/** A result for a stream: the job writes parts to scratch space in parallel, and they are then copied end to end. */
record StreamOutput(Location directory) {
    static StreamOutput in(Path scratch) {
        return new StreamOutput(Location.of(scratch.resolve("result")));
    }

    Destination destination() {
        return new PartDirectory(directory, PartFormat.PLAIN, false, false);
    }

    void copyTo(OutputStream out) throws IOException {
        List<String> names = directory.list().stream()
                .map(FileInfo::name)
                .sorted(Comparator.comparing(String::length).thenComparing(Comparator.naturalOrder()))
                .toList();
        for (String name : names) {
            LocalLocation part = (LocalLocation) directory.child(name);
            if (out instanceof FileOutputStream file) {
                part.transferTo(file.getChannel());
            } else {
                Files.copy(part.path(), out);
            }
            part.delete();
        }
        out.flush();
        if (out instanceof PrintStream printer && printer.checkError()) {
            throw new IOException("the stream reports an error");
        }
    }
}
