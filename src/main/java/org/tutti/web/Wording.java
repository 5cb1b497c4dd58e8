package org.tutti.web;

import io.quarkus.qute.TemplateExtension;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.tutti.stats.Figure;

/** How the console's templates write numbers and dates. */
@TemplateExtension
final class Wording {

    private Wording() {}

    static String day(Instant instant) {
        return instant.atOffset(ZoneOffset.UTC).toLocalDate().toString();
    }

    static String percent(Figure figure) {
        return figure.value() == null ? "–" : Math.round(figure.value() * 100) + "%";
    }

    static String grouped(Integer number) {
        return String.format(Locale.ENGLISH, "%,d", number);
    }

    static String sentence(String clause) {
        return StringUtils.capitalize(clause) + (clause.endsWith("?") ? "" : ".");
    }
}
