package org.tutti.stats;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/** A statistic, or the reason why it has no value. */
public record Figure(
        @Nullable Double value,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String reason) {

    public static Figure of(double value) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException("An undefined figure needs a reason");
        }
        return new Figure(value, null);
    }

    public static Figure undefined(String reason) {
        return new Figure(null, reason);
    }

    public static Figure ratio(double part, double whole, String reasonIfEmpty) {
        return whole == 0 ? undefined(reasonIfEmpty) : of(part / whole);
    }
}
