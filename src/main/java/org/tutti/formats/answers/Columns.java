package org.tutti.formats.answers;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tutti.input.InvalidInputException;
import org.tutti.input.Spelling;

/**
 * The columns that someone has named. Any left out are found by their usual names.
 *
 * @param wide those that are people
 * @param counts those that are labels, and hold their counts
 */
public record Columns(
        @Nullable String item,
        @Nullable String contributor,
        @Nullable String label,
        List<String> wide,
        List<String> counts,
        @Nullable String by) {
    public static final Columns USUAL = new Columns(null, null, null, List.of(), List.of(), null);

    List<String> named() {
        return Stream.of(Stream.of(item, contributor, label).filter(Objects::nonNull), wide.stream(), counts.stream())
                .flatMap(names -> names)
                .toList();
    }

    static String require(String name, List<String> header) {
        return lookUp(name, header)
                .orElseThrow(() -> new InvalidInputException(
                        "no column %s; the columns are %s".formatted(Spelling.quote(name), Spelling.list(header))));
    }

    static Optional<String> lookUp(String name, List<String> header) {
        return header.stream().filter(column -> same(name, column)).findFirst();
    }

    static boolean same(String name, String column) {
        return Spelling.fold(name).equals(Spelling.fold(column));
    }
}
