package org.tutti.question;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import org.tutti.input.InvalidInputException;

/** The answers that a gold task accepts. */
public record Gold(@JsonValue List<Value> accepted) {

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Gold {
        if (accepted.isEmpty()) {
            throw new InvalidInputException("no label is given");
        }
    }

    public boolean accepts(Value value) {
        return accepted.contains(value);
    }
}
