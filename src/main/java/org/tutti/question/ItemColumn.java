package org.tutti.question;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tutti.input.Checks;
import org.tutti.input.InvalidInputException;
import org.tutti.input.Spelling;

/** The columns of an items file that Tutti reads itself. No question may show them. */
public final class ItemColumn {

    public static final String ID = "id";
    public static final String GOLD = "gold";
    public static final String FEEDBACK = "feedback";

    private static final Pattern RESERVED = Pattern.compile("id|(gold|feedback)(\\..*)?", Pattern.DOTALL);

    private ItemColumn() {}

    public static boolean isReserved(String column) {
        return RESERVED.matcher(Spelling.fold(column)).matches();
    }

    /** Showing every field by default would show a source's own labels too, so the default is {@code text} alone. */
    static List<String> showable(@Nullable List<String> show) {
        List<String> fields = Checks.distinct("show", requireNonNullElse(show, List.of("text")), 1, 50, field -> field);
        for (String field : fields) {
            if (isReserved(Checks.text("show", field, 200))) {
                throw new InvalidInputException(
                        "'show' cannot have %s, which contributors must never see".formatted(Spelling.quote(field)));
            }
        }
        return fields;
    }
}
