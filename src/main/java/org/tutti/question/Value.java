package org.tutti.question;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/** What a contributor answered, checked against the question. */
public record Value(@JsonValue String label) {

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Value {}
}
