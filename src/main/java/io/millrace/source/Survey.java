package io.millrace.source;

import io.millrace.core.ByteBuilder;
import io.millrace.core.Text;
import io.millrace.format.Layout;
import io.millrace.storage.Compression;
import java.util.List;
import java.util.stream.IntStream;

/**
 * An input as it stands now.
 *
 * @param lead the layout of the first file that has rows
 */
public record Survey(List<InputFile> files, Layout lead) {
    public static List<Survey> of(List<Input> inputs) {
        return IntStream.range(0, inputs.size())
                .mapToObj(index -> of(index, inputs.get(index)))
                .toList();
    }

    private static Survey of(int index, Input input) {
        List<InputFile> listed = Listing.ofFixed(index, input.roots());
        // A position holds its file's place, so a short one makes every entry smaller.
        int digits = listed.size() <= 0x100 ? 1 : Integer.BYTES;
        List<InputFile> files = IntStream.range(0, listed.size())
                .mapToObj(number -> listed.get(number).at(Text.of(new ByteBuilder().appendBigEndian(number, digits))))
                .toList();
        Layout lead = files.stream()
                .map(file -> input.container().layoutOf(file, input.reading()))
                .filter(layout -> !layout.isEmpty())
                .findFirst()
                .orElse(Layout.EMPTY);
        return new Survey(files, lead);
    }

    public static List<Layout> leads(List<Survey> surveys) {
        return surveys.stream().map(Survey::lead).toList();
    }

    public static int countFiles(List<Survey> surveys) {
        return surveys.stream().mapToInt(survey -> survey.files.size()).sum();
    }

    /** The bytes of text, or {@link Long#MAX_VALUE} if compression hides that. */
    public long textSize() {
        boolean plain =
                files.stream().allMatch(file -> Compression.forName(file.info().name()) == Compression.NONE);
        return plain ? size() : Long.MAX_VALUE;
    }

    /** The bytes stored, compressed or not. */
    public long size() {
        return files.stream().mapToLong(file -> file.info().size()).sum();
    }
}
