package org.tutti.formats.answers;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tutti.formats.TableFile;
import org.tutti.formats.TableRow;
import org.tutti.input.InvalidInputException;
import org.tutti.input.Numeral;
import org.tutti.input.Spelling;
import org.tutti.question.LabelList;
import org.tutti.stats.Answers;
import org.tutti.stats.Tagset;

/** Reads a table of answers, long or wide, or one of Tutti's own exports. */
public final class AnswerFile {
    /** The name of the step in a file that has no column for it. */
    static final String ONLY_STEP = "answers";

    private static final Set<String> NOT_COUNTED = Set.of("set_aside", "superseded");

    /** What spreadsheets have under their last row. */
    private static final Pattern FOOTER =
            Pattern.compile("mean|average|avg|median|total|sum", Pattern.CASE_INSENSITIVE);

    /** Real crowds repeat up to a tenth. Far more means that a row is not what it was taken for. */
    private static final double MOST_REPEATS = 0.4;

    private final Columns named;
    private final boolean isReference;
    private final Cells row = new Cells();
    private final Map<String, StepRows> steps = new LinkedHashMap<>();
    private final AtomicLong rows = new AtomicLong();
    private final Set<String> itemsSeen = new HashSet<>();
    private final Map<String, Double> shares = new HashMap<>();
    private List<String> header = List.of();
    private @Nullable Layout layout;
    private boolean isExport;
    private boolean hasSteps;

    private AnswerFile(Columns named, boolean isReference) {
        this.named = named;
        this.isReference = isReference;
    }

    public static AnswerFile ofAnswers(Columns named) {
        return new AnswerFile(named, false);
    }

    /** Also takes one label for each item. */
    public static AnswerFile ofReference(Columns named) {
        return new AnswerFile(named, true);
    }

    /** Safe to ask from another thread. */
    public long rowsRead() {
        return rows.get();
    }

    /** Takes the name of one step, or null for them all. */
    public List<Study> read(TableFile file, LabelHints hints, @Nullable String step) {
        file.read(cells -> Layouts.isHeader(cells, named), this::read);
        if (step != null && !steps.isEmpty() && !steps.containsKey(step)) {
            throw new InvalidInputException(Spelling.unknown("step", step, steps.keySet()));
        }
        List<Study> studies = steps.entrySet().stream()
                .filter(rows -> step == null || step.equals(rows.getKey()))
                .map(rows -> study(rows.getKey(), rows.getValue(), hints))
                .toList();
        if (studies.stream().allMatch(study -> study.answers().size() == 0)) {
            throw new InvalidInputException("the file has no answers that count");
        }
        return studies;
    }

    private Study study(String name, StepRows step, LabelHints hints) {
        Layout found = requireNonNull(layout);
        Study study = step.toStudy(name, found, header, hints);
        Answers answers = study.answers();
        if (found instanceof Layout.Wide wide
                && wide.guessed()
                && (!columnsShareLabels(answers) || rowsHaveOneSum(answers))) {
            throw Layouts.cannotTell(header);
        }
        if (named.item() == null && step.repeats() > MOST_REPEATS * (step.repeats() + answers.size())) {
            throw new InvalidInputException(
                    "with items from %s, %d of %d answers repeat an earlier one by the same person. Name the column of items with --item, even if it is that one; the columns are %s"
                            .formatted(
                                    Spelling.quote(String.valueOf(found.item())),
                                    step.repeats(),
                                    step.repeats() + answers.size(),
                                    Spelling.list(header)));
        }
        return study;
    }

    private void read(TableRow next) {
        row.moveTo(next);
        if (layout == null) {
            header = next.columns();
            layout = new Layouts(header, named).choose(isReference);
            if (named.by() != null) {
                Columns.require(named.by(), header);
            }
            hasSteps = Columns.lookUp("step", header).isPresent();
            isExport = hasSteps && Columns.lookUp("status", header).isPresent();
        }
        rows.lazySet(rows.get() + 1);
        if (row.repeatsHeader()) {
            return;
        }
        String item = layout.item() == null ? Long.toString(rows.get()) : row.get(layout.item());
        String stepName = hasSteps ? row.get("step") : "";
        if (layout instanceof Layout.Wide wide
                && wide.guessed()
                && !item.isEmpty()
                && !itemsSeen.add(stepName + "\0" + item)) {
            throw Layouts.cannotTell(header);
        }
        if (layout instanceof Layout.Rows table
                && table.count() != null
                && shares.merge(
                                stepName + "\0" + item,
                                Numeral.parse(row.get("share")).orElse(0),
                                Double::sum)
                        > 1.02) {
            throw new InvalidInputException(
                    "an item's shares add up to more than 1; sets cannot be rebuilt from their counts");
        }
        layout.read(row, (person, label, times) -> {
            if (!label.isEmpty()) {
                add(
                        steps.computeIfAbsent(stepName.isEmpty() ? ONLY_STEP : stepName, name -> new StepRows()),
                        item,
                        person,
                        label,
                        times);
            }
        });
    }

    private void add(StepRows step, String item, String person, String label, int times) {
        if (item.isEmpty()) {
            throw new InvalidInputException("an answer has no item");
        }
        if (layout instanceof Layout.Wide
                && FOOTER.matcher(item).matches()
                && Numeral.parse(label).isPresent()) {
            step.leaveOut(item);
            return;
        }
        if (isExport) {
            step.offer(row.get("options"));
            String status = Spelling.fold(row.get("status"));
            if (status.equals("gold")) {
                step.addCheck(person, label, LabelList.split(row.get("gold")));
                return;
            }
            if (NOT_COUNTED.contains(status)) {
                step.leaveOut(status);
                return;
            }
        }
        step.add(item, person, label, times);
        if (!row.get(named.by()).isEmpty()) {
            step.group(item, row.get(named.by()));
        }
    }

    /** People draw on the same labels. A column of ids, words or dates among them does not. */
    private static boolean columnsShareLabels(Answers answers) {
        int[] counts = answers.labelCounts();
        return IntStream.range(0, answers.people())
                .mapToObj(answers::labelsOf)
                .allMatch(own -> own.mean(label -> counts[label] > own.countOf(label) ? 1 : 0) >= 0.5);
    }

    /** As the counts of a table in Fleiss' form do, and the ratings of people hardly ever. */
    private static boolean rowsHaveOneSum(Answers answers) {
        Tagset tagset = answers.tagset();
        return !tagset.values().isEmpty()
                && answers.tasks() > 1
                && IntStream.range(0, answers.tasks())
                                .mapToLong(task -> Math.round(1e6
                                        * answers.distribution(task).mean(tagset::value)
                                        * answers.distribution(task).total()))
                                .distinct()
                                .count()
                        == 1;
    }
}
