package org.tutti.formats.answers;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tutti.input.Spelling;

/** What a column is for, and the names that it usually goes by. Case, punctuation and a final "id" are ignored. */
enum ColumnRole {
    ITEM(
            "item|task|unit|instance|example",
            "id|uid|index|key|question|subject|doc|document|pair|hit|sample|image|file|filename|tweet|case",
            "text|sentence"),
    CONTRIBUTOR(
            "contributor|worker|annotator|rater|coder|judge|labell?er",
            "user|username|participant|performer|reviewer|observer|assessor|player|person"),
    LABEL(
            "value|label|answer|annotation|prediction|predicted|pred",
            "response|rating|judge?ment|choice|category|class|tag|code|vote|score|grade|truth|gold");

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

    String option() {
        return "--" + Spelling.fold(name());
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
}
