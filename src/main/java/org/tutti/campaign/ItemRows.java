package org.tutti.campaign;

import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tutti.formats.TableFile;
import org.tutti.formats.TableRow;
import org.tutti.input.Checks;
import org.tutti.input.InvalidInputException;
import org.tutti.input.Json;
import org.tutti.input.Spelling;
import org.tutti.platform.Secrets;
import org.tutti.question.Gold;
import org.tutti.question.ItemColumn;

/** Makes sense of the rows of an items file, for the steps that will ask about them. */
public final class ItemRows {

    private static final int MAX_ID_LENGTH = 200;
    private static final int CONTENT_ID_LENGTH = 16;

    /** Marks the columns that are not fields. No field's name starts with it, since names are trimmed. */
    private static final String RESERVED = " ";

    /** @param named whether the file gave the id; otherwise it comes from the fields, so that sending them again adds nothing */
    record Item(long line, String id, boolean named, Map<String, String> fields, Map<String, StepGold> gold) {}

    record StepGold(Gold accepted, @Nullable String feedback) {}

    private final List<StepDefinition> steps;

    /** The spelling that the definition uses for each shown field, by its folded name. */
    private final Map<String, String> shown = new LinkedHashMap<>();

    private List<String> header = List.of();
    private List<String> columns = List.of();
    private long rows;

    ItemRows(List<StepDefinition> steps) {
        this.steps = steps;
        for (StepDefinition step : steps) {
            step.question().show().forEach(field -> shown.putIfAbsent(Spelling.fold(field), field));
        }
    }

    /** Reads a file to its end without storing anything, and returns how many rows it has. */
    public static long check(CampaignDefinition campaign, TableFile file) {
        return new ItemRows(campaign.steps()).read(file, item -> {});
    }

    long read(TableFile file, Consumer<Item> items) {
        file.read(this::isHeader, row -> items.accept(read(row)));
        if (rows == 0) {
            throw new InvalidInputException("the file has no items");
        }
        return rows;
    }

    private boolean isHeader(List<String> cells) {
        return cells.stream().map(Spelling::fold).collect(toSet()).containsAll(shown.keySet());
    }

    @SuppressWarnings("ReferenceEquality") // readers reuse the list while the columns stay the same
    private Item read(TableRow row) {
        rows++;
        if (row.columns() != header) {
            columns = interpret(row.columns());
            header = row.columns();
        }
        Map<String, String> fields = new TreeMap<>();
        Map<String, String> reserved = new HashMap<>();
        for (int i = 0; i < columns.size(); i++) {
            String column = columns.get(i);
            String cell = Checks.storable(column, row.cells().get(i));
            if (column.startsWith(RESERVED)) {
                if (!cell.isBlank()) {
                    reserved.put(column.substring(RESERVED.length()), Spelling.trim(cell));
                }
            } else if (!cell.isEmpty()) {
                fields.put(column, cell);
            }
        }
        steps.forEach(step -> checkSomethingShows(step, fields));
        String id = reserved.get(ItemColumn.ID);
        return new Item(
                row.line(),
                id == null
                        ? Secrets.hash(Json.write(fields)).substring(0, CONTENT_ID_LENGTH)
                        : Checks.text("id", id, MAX_ID_LENGTH),
                id != null,
                fields,
                gold(reserved));
    }

    private List<String> interpret(List<String> names) {
        if (!isHeader(names)) {
            List<String> found = names.stream().map(Spelling::fold).toList();
            List<String> missing = shown.values().stream()
                    .filter(field -> !found.contains(Spelling.fold(field)))
                    .toList();
            throw new InvalidInputException("no column %s, which a question has in 'show'; the columns are %s"
                    .formatted(Spelling.list(missing), Spelling.list(names)));
        }
        return IntStream.range(0, names.size())
                .mapToObj(i -> names.get(i).isEmpty() ? "column " + (i + 1) : interpret(names.get(i)))
                .toList();
    }

    private String interpret(String name) {
        String folded = Spelling.fold(name);
        if (!ItemColumn.isReserved(folded)) {
            return shown.getOrDefault(folded, name);
        }
        if (folded.equals(ItemColumn.ID)) {
            return RESERVED + folded;
        }
        List<String> stepNames = steps.stream().map(StepDefinition::name).toList();
        int dot = folded.indexOf('.');
        if (dot < 0 && steps.size() > 1) {
            throw new InvalidInputException("with several steps, the column '%s' must name one, as in '%1$s.%s'"
                    .formatted(folded, stepNames.get(0)));
        }
        if (dot >= 0 && !stepNames.contains(folded.substring(dot + 1))) {
            throw new InvalidInputException("column " + Spelling.quote(name) + ": "
                    + Spelling.unknown("step", folded.substring(dot + 1), stepNames));
        }
        return RESERVED + (dot < 0 ? folded + "." + stepNames.get(0) : folded);
    }

    private static void checkSomethingShows(StepDefinition step, Map<String, String> fields) {
        List<String> show = step.question().show();
        if (show.stream().allMatch(field -> fields.getOrDefault(field, "").isBlank())) {
            throw new InvalidInputException("nothing to show: " + Spelling.list(show) + " is empty");
        }
    }

    private Map<String, StepGold> gold(Map<String, String> reserved) {
        Map<String, StepGold> gold = new TreeMap<>();
        for (StepDefinition step : steps) {
            String accepted = reserved.get(ItemColumn.GOLD + "." + step.name());
            String feedback = reserved.get(ItemColumn.FEEDBACK + "." + step.name());
            if (accepted != null) {
                gold.put(step.name(), new StepGold(readGold(step, accepted), feedback));
            } else if (feedback != null) {
                throw new InvalidInputException("'feedback' needs a 'gold' answer beside it");
            }
        }
        return gold;
    }

    private static Gold readGold(StepDefinition step, String cell) {
        try {
            return step.question().readGold(cell);
        } catch (InvalidInputException e) {
            throw new InvalidInputException("gold: " + e.getMessage());
        }
    }
}
