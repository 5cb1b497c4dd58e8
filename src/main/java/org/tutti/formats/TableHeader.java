package org.tutti.formats;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tutti.input.Checks;
import org.tutti.input.InvalidInputException;
import org.tutti.input.Spelling;

/** Fits the rows of a grid to its header. */
final class TableHeader {

    static final int MAX_TITLE_LINES = 30;

    /** A row that may be the header. */
    record Candidate(long line, List<String> columns) {
        long width() {
            return columns.stream().filter(column -> !column.isEmpty()).count();
        }
    }

    private TableHeader() {}

    /**
     * The first row that passes for a header and has only a title above it: narrower rows, or an empty line. Failing that,
     * the first that is no title, so that the caller can name its columns.
     */
    static Optional<Candidate> find(List<Candidate> firstRows, Predicate<List<String>> isHeader) {
        Candidate above = null;
        for (Candidate row : firstRows) {
            boolean underTitle = above == null || above.width() < row.width() || above.line() + 1 < row.line();
            if (underTitle && isHeader.test(row.columns())) {
                return Optional.of(row);
            }
            above = row;
        }
        return firstRows.stream()
                .dropWhile(row ->
                        row.width() == 1 && firstRows.get(firstRows.size() - 1).width() > 1)
                .findFirst();
    }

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
