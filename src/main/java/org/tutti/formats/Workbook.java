package org.tutti.formats;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ExcelReaderException;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.tutti.formats.TableHeader.Candidate;
import org.tutti.input.InvalidInputException;
import org.tutti.input.Numeral;
import org.tutti.input.Spelling;

/** The table in an Excel workbook. */
final class Workbook {
    private record Table(Sheet sheet, Candidate header) {}

    private Workbook() {}

    static void read(Path file, Predicate<List<String>> isHeader, Consumer<TableRow> rows) {
        try (ReadableWorkbook workbook = new ReadableWorkbook(file.toFile())) {
            Table table = findTable(workbook.getSheets().toList(), isHeader);
            Candidate header = table.header();
            TableHeader.check(header.line(), header.columns());
            try (Stream<Row> all = table.sheet().openStream()) {
                all.filter(row -> row.getRowNum() > header.line()).forEach(row -> {
                    List<String> cells = cells(row);
                    if (!TableHeader.isBlank(cells)) {
                        rows.accept(TableHeader.row(row.getRowNum(), header.columns(), cells));
                    }
                });
            }
        } catch (IOException | ExcelReaderException e) {
            throw new InvalidInputException("not an .xlsx workbook that can be read: "
                    + ExceptionUtils.getRootCause(e).getMessage());
        }
    }

    /** The one sheet that has such a header, or else the one that has anything. */
    private static Table findTable(List<Sheet> sheets, Predicate<List<String>> isHeader) throws IOException {
        List<Table> tables = new ArrayList<>();
        for (Sheet sheet : sheets) {
            try (Stream<Row> rows = sheet.openStream()) {
                List<Candidate> first = rows.map(row -> new Candidate(row.getRowNum(), TableHeader.names(cells(row))))
                        .filter(row -> row.width() > 0)
                        .limit(TableHeader.MAX_TITLE_LINES + 1)
                        .toList();
                TableHeader.find(first, isHeader).ifPresent(header -> tables.add(new Table(sheet, header)));
            }
        }
        List<Table> fitting = tables.stream()
                .filter(table -> isHeader.test(table.header().columns()))
                .toList();
        List<Table> found = fitting.isEmpty() ? tables : fitting;
        if (found.size() > 1) {
            throw new InvalidInputException("the sheets "
                    + Spelling.list(
                            found.stream().map(table -> table.sheet().getName()).toList())
                    + " each hold a table; put the rows on one sheet, or save the one you mean as a file of its own");
        }
        return found.stream().findFirst().orElseThrow(() -> new InvalidInputException("the file is empty"));
    }

    private static List<String> cells(Row row) {
        return IntStream.range(0, row.getCellCount())
                .mapToObj(column ->
                        row.getOptionalCell(column).map(Workbook::text).orElse(""))
                .toList();
    }

    /** Excel stores 0.1 with 17 digits, and shows the shortest number that is the same. */
    private static String text(Cell cell) {
        if (cell.getFormula() != null && cell.getValue() == null) {
            throw new InvalidInputException(
                    "the formula in " + cell.getAddress() + " has no stored result; open the workbook and save it");
        }
        if (cell.getType() == CellType.ERROR) {
            return requireNonNullElse(cell.getRawValue(), "#N/A");
        }
        return cell.getValue() instanceof BigDecimal number && number.scale() > 0
                ? Numeral.write(number.doubleValue())
                : cell.getText();
    }
}
