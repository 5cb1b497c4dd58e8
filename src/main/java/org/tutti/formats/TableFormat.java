package org.tutti.formats;

import static java.util.Objects.requireNonNull;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.tutti.input.InvalidInputException;
import org.tutti.input.Spelling;

/** The kinds of file that hold a table. */
public enum TableFormat {
    CSV(List.of("text/csv", "application/csv"), List.of("csv")),
    TSV(List.of("text/tab-separated-values", "text/tsv"), List.of("tsv", "tab")),
    JSON_LINES(
            List.of("application/x-ndjson", "application/jsonl", "application/x-jsonlines"),
            List.of("jsonl", "ndjson"));

    @SuppressWarnings("ImmutableEnumChecker") // List.of
    private final List<String> mediaTypes;

    @SuppressWarnings("ImmutableEnumChecker") // List.of
    private final List<String> extensions;

    TableFormat(List<String> mediaTypes, List<String> extensions) {
        this.mediaTypes = mediaTypes;
        this.extensions = extensions;
    }

    public static Optional<TableFormat> ofMediaType(String mediaType) {
        return Stream.of(values())
                .filter(format -> format.mediaTypes.contains(Spelling.fold(mediaType)))
                .findFirst();
    }

    public static Optional<TableFormat> ofFile(Path file) {
        String extension = Spelling.fold(FilenameUtils.getExtension(file.toString()));
        return Stream.of(values())
                .filter(format -> format.extensions.contains(extension))
                .findFirst();
    }

    public String mediaType() {
        return mediaTypes.get(0);
    }

    public String extension() {
        return extensions.get(0);
    }

    /**
     * Streams the rows that are not blank. A fault that {@code rows} finds in one is reported with its line.
     *
     * @param isHeader tells the header from any title above it
     */
    public void read(Path file, Charset charset, Predicate<List<String>> isHeader, Consumer<TableRow> rows) {
        Consumer<TableRow> located = row -> {
            try {
                rows.accept(row);
            } catch (InvalidInputException e) {
                throw InvalidInputException.atLine(row.line(), requireNonNull(e.getMessage()));
            }
        };
        TextFile text = new TextFile(file, charset);
        switch (this) {
            case CSV -> DelimitedTable.read(text, ',', isHeader, located);
            case TSV -> DelimitedTable.read(text, '\t', isHeader, located);
            case JSON_LINES -> JsonLinesTable.read(text, located);
        }
    }
}
