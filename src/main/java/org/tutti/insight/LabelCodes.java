package org.tutti.insight;

import static java.util.stream.Collectors.toMap;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tutti.campaign.Step;
import org.tutti.input.Json;
import org.tutti.platform.Transaction;
import org.tutti.question.Value;
import org.tutti.stats.Distribution;

/** Translates stored values to the numbers that {@code stats} works with: their positions in the question. */
final class LabelCodes {

    private final Step step;
    private final List<String> names;
    private final Map<String, Integer> byStoredValue = new HashMap<>();

    LabelCodes(Step step) {
        this.step = step;
        names = step.question().labelNames();
    }

    static Map<Integer, LabelCodes> byStep(Transaction transaction, int campaignId) {
        return Step.allOf(transaction, campaignId).stream().collect(toMap(Step::id, LabelCodes::new));
    }

    Step step() {
        return step;
    }

    int of(String storedValue) {
        return byStoredValue.computeIfAbsent(
                storedValue,
                json -> names.indexOf(Json.readStored(json, Value.class).label()));
    }

    Distribution distribution(String[] storedValues) {
        int[] codes = new int[storedValues.length];
        Arrays.setAll(codes, i -> of(storedValues[i]));
        return Distribution.of(codes);
    }

    List<String> names() {
        return names;
    }
}
