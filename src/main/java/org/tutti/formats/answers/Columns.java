package org.tutti.formats.answers;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tutti.input.InvalidInputException;
import org.tutti.input.Spelling;

/** The columns that someone has named. Any left out are found by their usual names. */
public record Columns(
        @Nullable String item,
        @Nullable String contributor,
        @Nullable String label,
        List<String> wide,
        @Nullable String by) {
    public static final Columns USUAL = new Columns(null, null, null, List.of(), null);

    List<String> named() {
        return Stream.concat(Stream.of(item, contributor, label).filter(Objects::nonNull), wide.stream())
                .toList();
    }

    /** The column that was named for a role, or else the only one with a usual name for it. */
    Optional<String> find(ColumnRole role, List<String> header) {
        String named = switch (role) {
            case ITEM -> item;
            case CONTRIBUTOR -> contributor;
            case LABEL -> label;
        };
        if (named != null) {
            return Optional.of(require(named, header));
        }
        List<String> found = role.candidates(header.stream()
                .filter(column -> named().stream().noneMatch(taken -> same(taken, column)))
                .toList());
        if (found.size() > 1) {
            throw new InvalidInputException("cannot tell which of %s is meant; name one with %s. The columns are %s"
                    .formatted(Spelling.list(found), role.option(), Spelling.list(header)));
        }
        return found.stream().findFirst();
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
