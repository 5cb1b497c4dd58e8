package org.tutti.formats;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.tutti.input.InvalidInputException;

/** CSV and its kin, as spreadsheets save them: any usual separator, a title above the header, empty rows. */
final class DelimitedTable {

    /** For a table of one column, whose commas are just commas. */
    private static final char NO_SEPARATOR = '\uffff';

    private static final int MAX_TITLE_LINES = 30;
    private static final int MAX_CELL_LENGTH = 1_000_000;

    private record Header(char separator, long line, List<String> columns) {
        long width() {
            return columns.stream().filter(column -> !column.isEmpty()).count();
        }
    }

    private final TextFile file;
    private final char separator;

    /** Where the row that is being read begins, for the errors that FastCSV finds in it. */
    private long nextLine = 1;

    private DelimitedTable(TextFile file, char separator) {
        this.file = file;
        this.separator = separator;
    }

    static void read(TextFile file, char usualSeparator, Predicate<List<String>> isHeader, Consumer<TableRow> rows) {
        Header header = findHeader(file, usualSeparator, isHeader);
        TableHeader.check(header.line(), header.columns());
        boolean alone = header.columns().size() == 1;
        new DelimitedTable(file, alone ? NO_SEPARATOR : header.separator()).readRows(header, rows);
    }

    /** The widest row that passes for a header; failing that the widest of all, so that the caller can name its columns. */
    private static Header findHeader(TextFile file, char usualSeparator, Predicate<List<String>> isHeader) {
        List<Header> candidates = Stream.of(usualSeparator, ',', ';', '\t', '|')
                .distinct()
                .map(separator -> new DelimitedTable(file, separator).firstRows())
                .flatMap(rows -> Stream.concat(rows.stream().filter(row -> isHeader.test(row.columns())), rows.stream())
                        .limit(1))
                .toList();
        if (candidates.isEmpty()) {
            // No separator gives a first row. If a broken quote is why, reading the file says where.
            new DelimitedTable(file, usualSeparator).readRows(new Header(usualSeparator, 0, List.of()), row -> {});
            throw new InvalidInputException("the file is empty");
        }
        return Collections.min(
                candidates,
                Comparator.comparing((Header header) -> !isHeader.test(header.columns()))
                        .thenComparing(header -> -header.width()));
    }

    /** Those before the first fault, which most often only means that the separator is the wrong one. */
    private List<Header> firstRows() {
        return file.read(text -> {
            List<Header> rows = new ArrayList<>();
            try {
                parser().ofCsvRecord(text).stream()
                        .filter(row -> !TableHeader.isBlank(row.getFields()))
                        .limit(MAX_TITLE_LINES + 1)
                        .forEach(row -> rows.add(new Header(
                                separator, row.getStartingLineNumber(), TableHeader.names(row.getFields()))));
                return rows;
            } catch (CsvParseException fault) {
                return rows;
            }
        });
    }

    private void readRows(Header header, Consumer<TableRow> rows) {
        file.read(text -> {
            try {
                for (CsvRecord row : parser().ofCsvRecord(text)) {
                    nextLine = row.getStartingLineNumber() + 1;
                    if (row.getStartingLineNumber() > header.line() && !TableHeader.isBlank(row.getFields())) {
                        rows.accept(TableHeader.row(row.getStartingLineNumber(), header.columns(), row.getFields()));
                    }
                }
            } catch (CsvParseException e) {
                throw explain(e);
            }
            return nextLine;
        });
    }

    private CsvReader.CsvReaderBuilder parser() {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .allowUnclosedQuote(false)
                .maxBufferSize(MAX_CELL_LENGTH);
    }

    private InvalidInputException explain(CsvParseException fault) {
        Matcher place = Pattern.compile("line (\\d+)")
                .matcher(String.join(" ", ExceptionUtils.getRootCauseMessage(fault), fault.getMessage()));
        long line = place.find() ? Long.parseLong(place.group(1)) : nextLine;
        boolean tooLong = ExceptionUtils.getRootCauseMessage(fault).contains("maximum");
        return InvalidInputException.atLine(
                line,
                tooLong
                        ? "a cell is longer than " + MAX_CELL_LENGTH + " characters, or its quote is never closed"
                        : "a cell that starts with a quote must end with one, and the quotes inside it must be doubled");
    }
}
