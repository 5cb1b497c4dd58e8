package org.tutti.formats.answers;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tutti.input.InvalidInputException;
import org.tutti.input.Spelling;

/** What a column is for, and the names that it usually goes by. Case, punctuation and a final "id" are ignored. */
enum ColumnRole {
    ITEM(
            "item|task|unit|instance|example",
            "id|uid|index|key|(question|subject|doc|document|pair|hit|sample|image|tweet|case|text|sentence)id",
            "question|subject|doc|document|pair|sample|image|file|tweet|case",
            "text|sentence"),
    CONTRIBUTOR(
            "contributor|worker|annotator|rater|coder|judge|labell?er",
            "user|participant|performer|reviewer|observer|assessor|player|person"),
    LABEL(
            "value|label|answer|annotation",
            "response|rating|judge?ment|choice|category|class|tag|code|vote|score|grade"),
    /** The right answer, in a reference. */
    TRUTH("(gold|truth|true|groundtruth|reference|target)(label)?|ytrue"),
    /** A system's answer, in a file that may have the right one too. */
    PREDICTION("(y|model|system)?(pred|predicted|predictions?)(label|class|value)?|(model|system)?output");

    private static final Pattern NOISE = Pattern.compile("[^\\p{L}\\p{N}]");

    /** From the surest names to the least. */
    @SuppressWarnings("ImmutableEnumChecker") // Stream.toList
    private final List<Pattern> tiers;

    ColumnRole(String... tiers) {
        this.tiers = Stream.of(tiers)
                .map(names -> Pattern.compile("(" + names + ")(id|name)?"))
                .toList();
    }

    static String plain(String column) {
        return NOISE.matcher(Spelling.fold(column)).replaceAll("");
    }

    /** The columns with the surest names for this role. Of {@code worker} and {@code worker_id}, only the id. */
    List<String> candidates(List<String> columns) {
        for (Pattern tier : tiers) {
            List<String> found = columns.stream()
                    .filter(column -> tier.matcher(plain(column)).matches())
                    .toList();
            List<String> ids = found.stream()
                    .filter(column -> plain(column).endsWith("id"))
                    .toList();
            if (!found.isEmpty()) {
                return this != LABEL && !ids.isEmpty() ? ids : found;
            }
        }
        return List.of();
    }

    /** The column that someone named, or else the only one with a usual name. */
    Optional<String> find(@Nullable String named, String option, List<String> header) {
        if (named != null) {
            return Optional.of(Columns.require(named, header));
        }
        List<String> found = candidates(header);
        if (found.size() > 1) {
            throw new InvalidInputException("cannot tell which of %s is meant; name one with %s. The columns are %s"
                    .formatted(Spelling.list(found), option, Spelling.list(header)));
        }
        return found.stream().findFirst();
    }
}
