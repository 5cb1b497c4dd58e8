package org.tutti.formats;

import static java.util.Comparator.comparing;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.tutti.formats.TableHeader.Candidate;
import org.tutti.input.InvalidInputException;

/** CSV and its kin, as spreadsheets save them: any usual separator, a title above the header, empty rows. */
record DelimitedTable(TextFile file, char separator, char quote) {
    /** Not characters, so no text holds them: for a table of one column, and for one whose quotes are just quotes. */
    private static final char NO_SEPARATOR = '\uffff';

    private static final char NO_QUOTE = '\ufffe';

    private static final int MAX_CELL_LENGTH = 1_000_000;
    private static final Pattern LINE_NUMBER = Pattern.compile("line (\\d+)");

    private record Reading(char separator, Candidate header) {}

    static void read(TextFile file, char usualSeparator, Predicate<List<String>> isHeader, Consumer<TableRow> rows) {
        Optional<Reading> best = Stream.of(usualSeparator, ',', ';', '\t', '|')
                .distinct()
                .flatMap(separator -> TableHeader.find(new DelimitedTable(file, separator, '"').firstRows(), isHeader)
                        .map(header -> new Reading(separator, header))
                        .stream())
                .min(comparing((Reading reading) -> !isHeader.test(reading.header.columns()))
                        .thenComparing(reading -> -reading.header.width()));
        if (best.isEmpty()) {
            // If a broken quote is why no separator gives a first row, reading the file says where.
            new DelimitedTable(file, usualSeparator, '"').forEach(row -> {});
            throw new InvalidInputException("the file is empty");
        }
        Candidate header = best.get().header();
        TableHeader.check(header.line(), header.columns());
        DelimitedTable table = new DelimitedTable(
                file, header.columns().size() == 1 ? NO_SEPARATOR : best.get().separator(), '"');
        boolean literal = table.separator == '\t' && !table.followsQuoting();
        (literal ? new DelimitedTable(file, '\t', NO_QUOTE) : table).readRows(header, rows);
    }

    /** Those before the first fault, which most often only means that the separator is the wrong one. */
    private List<Candidate> firstRows() {
        return file.read(text -> {
            List<Candidate> rows = new ArrayList<>();
            try {
                records(text).stream()
                        .filter(row -> !TableHeader.isBlank(row.getFields()))
                        .limit(TableHeader.MAX_TITLE_LINES + 1)
                        .forEach(row -> rows.add(
                                new Candidate(row.getStartingLineNumber(), TableHeader.names(row.getFields()))));
                return rows;
            } catch (CsvParseException fault) {
                return rows;
            }
        });
    }

    /** Spreadsheets quote tab-separated text and corpora do not. There, a stray quote would swallow whole rows. */
    private boolean followsQuoting() {
        return file.read(text -> {
            try {
                return records(text).stream()
                        .flatMap(row -> row.getFields().stream())
                        .noneMatch(cell -> cell.contains("\t") && cell.contains("\n"));
            } catch (CsvParseException fault) {
                return false;
            }
        });
    }

    private void readRows(Candidate header, Consumer<TableRow> rows) {
        forEach(row -> {
            long line = row.getStartingLineNumber();
            List<String> cells = row.getFields();
            if (line > header.line() && !TableHeader.isBlank(cells)) {
                if (quote == NO_QUOTE && cells.size() < header.columns().size()) {
                    throw InvalidInputException.atLine(line, "too few cells, in a file whose quotes do not pair up");
                }
                rows.accept(TableHeader.row(line, header.columns(), cells));
            }
        });
    }

    private void forEach(Consumer<CsvRecord> rows) {
        file.read(text -> {
            long nextLine = 1;
            try {
                for (CsvRecord row : records(text)) {
                    nextLine = row.getStartingLineNumber() + 1;
                    rows.accept(row);
                }
                return nextLine;
            } catch (CsvParseException e) {
                throw explain(e, nextLine);
            }
        });
    }

    private CsvReader<CsvRecord> records(Reader text) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .quoteCharacter(quote)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .allowUnclosedQuote(false)
                .maxBufferSize(MAX_CELL_LENGTH)
                .ofCsvRecord(text);
    }

    private static InvalidInputException explain(CsvParseException fault, long likelyLine) {
        String cause = ExceptionUtils.getRootCauseMessage(fault);
        Matcher place = LINE_NUMBER.matcher(cause + " " + fault.getMessage());
        return InvalidInputException.atLine(
                place.find() ? Long.parseLong(place.group(1)) : likelyLine,
                cause.contains("maximum")
                        ? "a cell is longer than " + MAX_CELL_LENGTH + " characters, or its quote is never closed"
                        : "a cell that starts with a quote must end with one, and the quotes inside it must be doubled");
    }
}
