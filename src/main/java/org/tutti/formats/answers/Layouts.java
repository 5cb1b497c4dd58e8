package org.tutti.formats.answers;

import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.tutti.input.InvalidInputException;
import org.tutti.input.Spelling;

/** Works out a table's layout from its header, or says why it cannot. */
final class Layouts {
    /** Such as annotator_1, Rater B, coder.2 or w17, once made plain. */
    private static final Pattern NUMBERED_PERSON = Pattern.compile(
            "(annotator|rater|coder|worker|judge|labell?er|observer|expert|reviewer|user|label|rating|answer)(\\d+|\\p{L})(label)?|(ann|[awrcj])\\d+");

    private static final Pattern NOT_A_PERSON = Pattern.compile(
            "|step|text|sentence|content|premise|hypothesis|context|comments?|notes?|url|gold|truth|majority|consensus|final|adjudicated|unnamed\\d+");

    private Layouts() {}

    static boolean isHeader(List<String> cells, Columns named) {
        if (!named.named().isEmpty()) {
            return named.named().stream()
                    .allMatch(name -> Columns.lookUp(name, cells).isPresent());
        }
        boolean hasItem = !ColumnRole.ITEM.candidates(cells).isEmpty();
        return (hasItem && cells.size() > 1) || numbered(cells).size() > 1;
    }

    /** A reference may be one label for each item, beside other columns. For answers, that more likely hides a person. */
    static Layout of(List<String> header, Columns named, boolean isReference) {
        String item = named.find(ColumnRole.ITEM, header)
                .orElse(header.size() > 1 && header.get(0).isEmpty() ? "" : null);
        if (!named.wide().isEmpty()) {
            Set<String> people = named.wide().stream()
                    .map(name -> Columns.require(name, header))
                    .collect(toSet());
            return new Layout.Wide(item, people::contains, false);
        }
        if (item != null
                && (header.stream().anyMatch(Layout.Counts.COLUMN.asMatchPredicate())
                        || header.containsAll(List.of("step", "answers", "label")))) {
            return new Layout.Counts(item);
        }
        Optional<String> contributor = named.find(ColumnRole.CONTRIBUTOR, header);
        if (contributor.isEmpty() && named.label() == null && numbered(header).size() > 1) {
            return new Layout.Wide(
                    item, remembered(column -> !numbered(List.of(column)).isEmpty()), false);
        }
        Optional<String> label = named.find(ColumnRole.LABEL, header);
        Predicate<String> isOther = remembered(column -> !column.equals(item)
                && !NOT_A_PERSON.matcher(ColumnRole.plain(column)).matches()
                && (named.by() == null || !Columns.same(named.by(), column)));
        List<String> others = header.stream().filter(isOther).toList();
        Optional<String> count = contributor.isPresent() ? Optional.empty() : Columns.lookUp("count", header);
        if (item != null
                && label.isPresent()
                && (contributor.isPresent()
                        || count.isPresent()
                        || isReference
                        || others.equals(List.of(label.get())))) {
            return new Layout.Rows(item, contributor.orElse(null), label.get(), count.orElse(null));
        }
        if (contributor.isEmpty() && label.filter(others::contains).isEmpty() && others.size() > 1) {
            return new Layout.Wide(item, isOther, true);
        }
        throw cannotTell(header);
    }

    static InvalidInputException cannotTell(List<String> header) {
        return new InvalidInputException(
                "cannot tell what the columns hold. They are " + Spelling.list(header)
                        + ". With a row for each answer, name --item, --contributor and --label; with a column for each person, list those with --wide");
    }

    private static List<String> numbered(List<String> columns) {
        return columns.stream()
                .filter(column ->
                        NUMBERED_PERSON.matcher(ColumnRole.plain(column)).matches())
                .toList();
    }

    private static Predicate<String> remembered(Predicate<String> test) {
        Map<String, Boolean> known = new HashMap<>();
        return column -> known.computeIfAbsent(column, test::test);
    }
}
