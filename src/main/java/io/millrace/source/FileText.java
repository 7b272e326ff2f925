package io.millrace.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.millrace.format.ReadOptions;
import io.millrace.storage.Compression;
import io.millrace.storage.Location;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/** The text of a stored file, decompressed and recoded as its name, its byte-order mark and the user say. */
public record FileText(Location location, Compression compression, Charset charset) implements TextSource {
    public static FileText of(Location location, ReadOptions options) throws IOException {
        Compression compression = Compression.forName(location.name());
        try (BOMInputStream in = BOMInputStream.builder()
                .setInputStream(new FileText(location, compression, UTF_8).open(0))
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get()) {
            return new FileText(
                    location, compression, Charset.forName(in.hasBOM() ? in.getBOMCharsetName() : options.encoding()));
        }
    }

    /** Whether the text is the stored bytes, so that opening it at an offset costs nothing. */
    public boolean isSeekable() {
        return compression == Compression.NONE && charset.equals(UTF_8);
    }

    @Override
    public InputStream open(long offset) throws IOException {
        return isSeekable() ? location.read(offset) : decode(location.read(0), offset);
    }

    /** The text from an offset on, given the stored bytes from their start. */
    InputStream decode(InputStream stored, long offset) throws IOException {
        try {
            InputStream text = new Explaining(recode(compression.decompress(stored)));
            IOUtils.skip(text, offset);
            return text;
        } catch (IOException e) {
            stored.close();
            throw explain(e);
        }
    }

    private InputStream recode(InputStream in) throws IOException {
        if (charset.equals(UTF_8)) {
            return in;
        }
        // A new decoder reports bytes that it cannot read. Replacing them would merge different keys.
        return ReaderInputStream.builder()
                .setReader(new InputStreamReader(in, charset.newDecoder()))
                .setCharset(UTF_8)
                .get();
    }

    private IOException explain(IOException e) {
        if (e instanceof CharacterCodingException) {
            return new IOException("not valid " + charset + "; --encoding names the right character set", e);
        }
        return e instanceof EOFException ? new IOException("the archive is cut off", e) : e;
    }

    /** Gives a message to the exceptions that have none. */
    private final class Explaining extends ProxyInputStream {
        Explaining(InputStream in) {
            super(in);
        }

        @Override
        protected void handleIOException(IOException e) throws IOException {
            throw explain(e);
        }
    }
}
