package org.tutti.formats.answers;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.tutti.formats.TableFile;
import org.tutti.input.InvalidInputException;
import org.tutti.input.Numeral;
import org.tutti.input.Spelling;
import org.tutti.question.Gap;

/** The small tables that go with a file of answers. */
public final class SideTables {
    private SideTables() {}

    /** Each item's value in one field. */
    public static Map<String, String> field(TableFile items, String field) {
        Map<String, String> values = new HashMap<>();
        Cells row = new Cells();
        Map<List<String>, String> itemColumns = new HashMap<>();
        items.read(cells -> Columns.lookUp(field, cells).isPresent(), next -> {
            row.moveTo(next);
            String column = itemColumns.computeIfAbsent(
                    next.columns(),
                    header -> Columns.lookUp("id", header)
                            .or(() ->
                                    ColumnRole.ITEM.candidates(header).stream().findFirst())
                            .orElseGet(() -> Columns.require("id", header)));
            if (!row.get(field).isEmpty()) {
                values.put(row.get(column), row.get(field));
            }
        });
        if (values.isEmpty()) {
            throw new InvalidInputException("no item has a value for " + Spelling.quote(field) + "; the columns are "
                    + Spelling.list(row.columns()));
        }
        return values;
    }

    public static Map<String, String> glosses(TableFile file) {
        Map<String, String> glosses = new HashMap<>();
        read(file, List.of("label", "gloss"), row -> glosses.put(row.get("label"), row.get("gloss")));
        return glosses;
    }

    public static List<Gap> distances(TableFile file) {
        List<Gap> gaps = new ArrayList<>();
        read(
                file,
                List.of("a", "b", "distance"),
                row -> gaps.add(
                        Gap.of(row.get("a"), row.get("b"), Numeral.require("'distance'", row.get("distance")))));
        Map<String, Double> byPair = new HashMap<>();
        for (Gap gap : gaps) {
            if (byPair.computeIfAbsent(Spelling.fold(gap.pair()), first -> gap.distance()) != gap.distance()) {
                throw new InvalidInputException("there are two different distances between " + gap.pair());
            }
        }
        return gaps;
    }

    private static void read(TableFile file, List<String> columns, Consumer<Cells> rows) {
        Cells row = new Cells();
        file.read(
                cells -> columns.stream()
                        .allMatch(column -> Columns.lookUp(column, cells).isPresent()),
                next -> {
                    columns.forEach(column -> Columns.require(column, next.columns()));
                    row.moveTo(next);
                    rows.accept(row);
                });
    }
}
