package org.tutti.formats.answers;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tutti.input.InvalidInputException;
import org.tutti.input.Numeral;
import org.tutti.input.Spelling;
import org.tutti.question.LabelList;
import org.tutti.stats.AnswerList;
import org.tutti.stats.Numbering;
import org.tutti.stats.Scale;
import org.tutti.stats.Tagset;

/** Turns the labels of a file, as they were typed, into a tagset. */
final class LabelReading {
    /** What R, pandas and Excel write for an empty cell. */
    private static final Set<String> EMPTY_MARKS = Set.of("na", "nan", "#n/a", "<na>");

    /** Among words, these may be labels of their own. */
    private static final Set<String> EMPTY_AMONG_NUMBERS = Set.of("n/a", "null", "-", ".", "?");

    private static final Pattern POINT_ZERO = Pattern.compile("(?<=^-?\\d{1,15})[.,]0+$");

    final Tagset tagset;

    /** For each typed label, its position in the tagset, or {@link AnswerList#MISSING}. */
    final int[] codes;

    private final LabelHints hints;
    private final List<String> notes;

    /** The typed labels come with how often each did. In a wide table, some cells are expected to be empty. */
    LabelReading(List<String> typed, IntUnaryOperator uses, boolean wide, LabelHints hints, List<String> notes) {
        this.hints = hints;
        this.notes = notes;
        Predicate<String> isMissing = missing(typed, wide);
        List<String> given = IntStream.range(0, typed.size())
                .boxed()
                .sorted(comparingInt((Integer label) -> -uses.applyAsInt(label)).thenComparing(typed::get))
                .map(typed::get)
                .filter(isMissing.negate())
                .toList();
        Scale scale = hints.scale() == null ? ScaleGuess.fromLabels(given, hints, notes) : hints.scale();
        Function<String, String> name;
        if (scale == Scale.SET) {
            Function<String, List<String>> members = members(given);
            Map<String, List<String>> sets = new TreeMap<>();
            given.forEach(label -> sets.put(setName(members.apply(label)), members.apply(label)));
            tagset = new Tagset(
                    scale, List.copyOf(sets.keySet()), List.of(), List.copyOf(sets.values()), List.of(), Map.of());
            name = members.andThen(LabelReading::setName);
        } else {
            boolean numbers = hints.scale() != Scale.NOMINAL && hints.nesting() == null && areNumbers(given);
            Map<String, String> spellings = spellings(
                    given,
                    numbers
                            ? Numeral::key
                            : label -> POINT_ZERO.matcher(Spelling.fold(label)).replaceFirst(""));
            tagset = hints.tagset(scale, order(spellings.values(), scale));
            name = label -> requireNonNull(spellings.get(label));
            noteUnusedDistances();
        }
        Numbering positions = new Numbering();
        tagset.names().forEach(positions::of);
        codes = typed.stream()
                .mapToInt(label -> isMissing.test(label) ? AnswerList.MISSING : positions.of(name.apply(label)))
                .toArray();
    }

    private Predicate<String> missing(List<String> typed, boolean wide) {
        Set<String> marks = hints.missing().stream().map(Spelling::fold).collect(toCollection(HashSet::new));
        Set<String> usual = Stream.of(EMPTY_MARKS, EMPTY_AMONG_NUMBERS, marks)
                .flatMap(Set::stream)
                .collect(toSet());
        if (areNumbers(typed.stream()
                .filter(label -> !usual.contains(Spelling.fold(label)))
                .toList())) {
            marks.addAll(usual);
        } else if (wide) {
            marks.addAll(EMPTY_MARKS);
        } else if (hints.declared().isEmpty()) {
            typed.stream()
                    .filter(label ->
                            EMPTY_MARKS.contains(Spelling.fold(label)) && !marks.contains(Spelling.fold(label)))
                    .forEach(label -> notes.add("Read " + Spelling.quote(label)
                            + " as a label. If it means no answer, name it with --missing."));
        }
        hints.declared().stream()
                .filter(label -> !hints.missing().contains(label))
                .forEach(label -> marks.remove(Spelling.fold(label)));
        List<String> found = typed.stream()
                .filter(label -> marks.contains(Spelling.fold(label)))
                .toList();
        if (!found.isEmpty()) {
            notes.add("Read " + Spelling.list(found) + " as no answer.");
        }
        return Set.copyOf(found)::contains;
    }

    /** For each label, the declared spelling, or else the commonest. The declared labels are in it too. */
    private Map<String, String> spellings(List<String> commonestFirst, UnaryOperator<String> usualKey) {
        // Declaring both 'a' and 'A' says that spelling matters.
        boolean exact = hints.declared().stream().map(usualKey).distinct().count()
                < hints.declared().size();
        UnaryOperator<String> key = exact ? label -> label : usualKey;
        Map<String, String> byKey = new HashMap<>();
        Map<String, String> spellings = new HashMap<>();
        for (String label : hints.declared()) {
            if (byKey.put(key.apply(label), label) != null) {
                throw new InvalidInputException("the labels have " + Spelling.quote(label) + " twice");
            }
            spellings.put(label, label);
        }
        List<String> merged = new ArrayList<>();
        for (String label : commonestFirst) {
            String same = key.apply(label);
            if (!hints.declared().isEmpty() && !byKey.containsKey(same)) {
                throw new InvalidInputException(Spelling.unknown("label", label, hints.declared()));
            }
            boolean number = Numeral.parse(same).isPresent();
            String spelling = byKey.computeIfAbsent(same, first -> number ? same : label);
            spellings.put(label, spelling);
            if (!number && !spelling.equals(label)) {
                merged.add(label);
            }
        }
        if (!merged.isEmpty()) {
            notes.add("Ignored letter case in " + Spelling.list(merged) + ".");
        }
        return spellings;
    }

    private List<String> order(Collection<String> names, Scale scale) {
        if (areNumbers(names)) {
            return names.stream()
                    .distinct()
                    .map(name -> Map.entry(name, Numeral.require("a label", name)))
                    .sorted(Map.Entry.<String, Double>comparingByValue().thenComparing(Map.Entry::getKey))
                    .map(Map.Entry::getKey)
                    .toList();
        }
        List<String> sorted =
                names.stream().distinct().sorted(String.CASE_INSENSITIVE_ORDER).toList();
        if (hints.declared().isEmpty() && scale == Scale.ORDINAL) {
            throw new InvalidInputException(
                    "an ordinal scale of words needs their order, from --labels; the labels are "
                            + Spelling.list(sorted));
        }
        return hints.declared().isEmpty() ? sorted : hints.declared();
    }

    /** Where no cell has a '|' or a JSON list, the members of a set may be parted by commas or semicolons. */
    private Function<String, List<String>> members(List<String> cells) {
        boolean listed = cells.stream().anyMatch(LabelList::isList);
        Function<String, List<String>> split = cell -> LabelList.split(listed ? cell : cell.replaceAll("[,;]", "|"));
        Map<String, String> spellings = spellings(
                cells.stream()
                        .flatMap(cell -> split.apply(cell).stream())
                        .distinct()
                        .toList(),
                Spelling::fold);
        return cell -> split.apply(cell).stream()
                .map(member -> requireNonNull(spellings.get(member)))
                .distinct()
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
    }

    private void noteUnusedDistances() {
        Set<String> known = tagset.names().stream().map(Spelling::fold).collect(toSet());
        List<String> unknown = hints.distances().stream()
                .flatMap(gap -> Stream.of(gap.a(), gap.b()))
                .filter(label -> !known.contains(Spelling.fold(label)))
                .distinct()
                .toList();
        if (!unknown.isEmpty()) {
            notes.add("Ignored the distances of " + Spelling.list(unknown) + ", which nobody answered.");
        }
    }

    private static String setName(List<String> members) {
        return members.isEmpty() ? "[]" : LabelList.join(members);
    }

    private static boolean areNumbers(Collection<String> labels) {
        return !labels.isEmpty()
                && labels.stream().allMatch(label -> Numeral.parse(label).isPresent());
    }
}
