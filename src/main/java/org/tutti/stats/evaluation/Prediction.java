package org.tutti.stats.evaluation;

import java.util.List;
import java.util.Map;
import org.tutti.input.InvalidInputException;
import org.tutti.input.Numeral;

/** What a system says of one item: its label, or its labels on the set scale, or probabilities, or both. */
public record Prediction(List<String> labels, Map<String, Double> probabilities) {
    public Prediction {
        for (double probability : probabilities.values()) {
            if (probability < 0 || probability > 1 + 1e-6) {
                throw new InvalidInputException("a probability must be from 0 to 1, not " + Numeral.write(probability));
            }
        }
    }
}
