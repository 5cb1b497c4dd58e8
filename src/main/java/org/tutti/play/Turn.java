package org.tutti.play;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tutti.input.Worded;
import org.tutti.question.Gold;
import org.tutti.question.Question;

/**
 * What a contributor does next: an assignment, or the reason why there is none.
 *
 * @param answers how many they have given in this campaign
 * @param feedback on the answer just given, if that was teaching gold
 */
public record Turn(
        @Nullable Offer assignment,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Reason reason,
        String contributor,
        int answers,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Feedback feedback) {

    /** An assignment, as far as its holder may see it. */
    public record Offer(String id, String step, Map<String, String> item, Question.Posed question, Instant deadline) {}

    public record Feedback(boolean correct, Gold accepted, String text) {}

    public enum Reason implements Worded {
        /** Nothing more will come for this person, unless items are added. */
        FINISHED,
        /** The campaign is paused, or others hold tasks that they may give back. */
        WAITING
    }
}
