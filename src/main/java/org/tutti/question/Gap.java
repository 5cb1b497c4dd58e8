package org.tutti.question;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tutti.input.Checks;
import org.tutti.input.InvalidInputException;
import org.tutti.input.Numeral;

/** How far apart two labels are. Pairs that have none are 1 apart. */
public record Gap(String a, String b, double distance) {
    private static final double MAX_DISTANCE = 1e9;

    @JsonCreator
    public static Gap of(
            @JsonProperty("a") @Nullable String a,
            @JsonProperty("b") @Nullable String b,
            @JsonProperty("distance") @Nullable Double distance) {
        double checked = Checks.required("distance", distance);
        if (!(checked >= 0 && checked <= MAX_DISTANCE)) {
            throw new InvalidInputException("'distance' must be from 0 to " + Numeral.write(MAX_DISTANCE));
        }
        return new Gap(Checks.required("a", a), Checks.required("b", b), checked);
    }

    /** The same in either order. */
    public String pair() {
        return Stream.of(a, b).sorted().collect(joining(" and "));
    }
}
