package io.millrace.runtime;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Scanner;
import java.util.Set;

/** Asks Linux where a process listens. */
public final class Sockets {
    private static final String LISTENING = "0A";

    private Sockets() {}

    public static List<InetAddress> listeningAddresses(ProcessHandle process) throws IOException {
        Path proc = Path.of("/proc", Long.toString(process.pid()));
        assumeTrue(Files.exists(proc), "needs Linux");
        Set<String> open = openFiles(proc);
        List<InetAddress> addresses = new ArrayList<>();
        for (Path table : List.of(proc.resolve("net/tcp"), proc.resolve("net/tcp6"))) {
            for (String line : Files.exists(table) ? Files.readAllLines(table) : List.<String>of()) {
                List<String> fields = new Scanner(line).tokens().toList();
                if (fields.get(3).equals(LISTENING) && open.contains("socket:[" + fields.get(9) + "]")) {
                    addresses.add(parse(fields.get(1)));
                }
            }
        }
        return addresses;
    }

    private static Set<String> openFiles(Path proc) throws IOException {
        Set<String> targets = new HashSet<>();
        try (DirectoryStream<Path> descriptors = Files.newDirectoryStream(proc.resolve("fd"))) {
            for (Path descriptor : descriptors) {
                try {
                    targets.add(Files.readSymbolicLink(descriptor).toString());
                } catch (NoSuchFileException e) {
                    // Closed since the listing.
                }
            }
        }
        return targets;
    }

    /** The kernel prints an address as 32-bit words in the machine's byte order, then a colon and the port. */
    private static InetAddress parse(String addressAndPort) throws IOException {
        int digits = addressAndPort.indexOf(':');
        ByteBuffer address = ByteBuffer.allocate(digits / 2).order(ByteOrder.nativeOrder());
        for (int start = 0; start < digits; start += 8) {
            address.putInt(Integer.parseUnsignedInt(addressAndPort, start, start + 8, 16));
        }
        return InetAddress.getByAddress(address.array());
    }
}
