package org.tutti.campaign;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.tutti.input.Checks;
import org.tutti.question.Question;

/**
 * One question, asked of every item.
 *
 * @param answers how many different people answer each task
 * @param deadlineSeconds how long a task stays lent before its place is given to someone else
 */
public record StepDefinition(String name, Question question, int answers, int deadlineSeconds) {

    private static final int DEFAULT_ANSWERS = 3;
    private static final int MAX_ANSWERS = 10_000;

    /** Long enough to read the guidelines again, short enough that a closed tab does not hold up the last tasks. */
    private static final int DEFAULT_DEADLINE_SECONDS = 600;

    private static final int MAX_DEADLINE_SECONDS = (int) Duration.ofDays(7).toSeconds();

    @JsonCreator
    public static StepDefinition of(
            @JsonProperty("name") @Nullable String name,
            @JsonProperty("question") @Nullable Question question,
            @JsonProperty("answers") @Nullable Integer answers,
            @JsonProperty("deadline_seconds") @Nullable Integer deadlineSeconds) {
        return new StepDefinition(
                Checks.name("name", name),
                Checks.required("question", question),
                Checks.between("answers", requireNonNullElse(answers, DEFAULT_ANSWERS), 1, MAX_ANSWERS),
                Checks.between(
                        "deadline_seconds",
                        requireNonNullElse(deadlineSeconds, DEFAULT_DEADLINE_SECONDS),
                        1,
                        MAX_DEADLINE_SECONDS));
    }
}
