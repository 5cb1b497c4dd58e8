package org.tutti.formats;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.tutti.input.Checks;
import org.tutti.input.InvalidInputException;
import org.tutti.input.Spelling;

/** Fits the rows of a grid to its header. */
final class TableHeader {

    private TableHeader() {}

    static List<String> names(List<String> cells) {
        return cells.stream().map(Spelling::trim).toList();
    }

    static boolean isBlank(List<String> cells) {
        for (String cell : cells) {
            if (!cell.isBlank()) {
                return false;
            }
        }
        return true;
    }

    static void check(long line, List<String> columns) {
        Set<String> seen = new HashSet<>();
        for (String column : columns) {
            if (!Checks.isStorable(column)) {
                throw InvalidInputException.atLine(
                        line, "the header holds NUL characters: is the file UTF-16, or not text?");
            }
            if (!column.isEmpty() && !seen.add(Spelling.fold(column))) {
                throw InvalidInputException.atLine(line, "two columns are named " + Spelling.quote(column));
            }
        }
    }

    /** A short row is padded, since some tools leave out empty cells at the end. A long one would lose text. */
    static TableRow row(long line, List<String> columns, List<String> cells) {
        if (cells.size() == columns.size()) {
            return new TableRow(line, columns, cells);
        }
        if (cells.size() > columns.size() && !isBlank(cells.subList(columns.size(), cells.size()))) {
            throw InvalidInputException.atLine(
                    line,
                    "%d cells, but the header has %d; put quotes around a cell that holds the separator"
                            .formatted(cells.size(), columns.size()));
        }
        List<String> fitted = Stream.concat(cells.stream(), Stream.generate(() -> ""))
                .limit(columns.size())
                .toList();
        return new TableRow(line, columns, fitted);
    }
}
