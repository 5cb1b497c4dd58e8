package org.tutti.insight;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tutti.campaign.Step;
import org.tutti.formats.answers.LabelHints;
import org.tutti.input.Json;
import org.tutti.platform.Transaction;
import org.tutti.question.Label;
import org.tutti.question.Question;
import org.tutti.question.Value;
import org.tutti.stats.Scale;
import org.tutti.stats.Tagset;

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

    /** Where the labels are in the order of the question, which is their order on a scale of words. */
    Tagset tagset(Scale scale) {
        Question question = step.question();
        Map<String, String> glosses = question.labels().stream()
                .filter(label -> label.gloss() != null)
                .collect(toMap(Label::name, label -> requireNonNull(label.gloss())));
        return new LabelHints(
                        scale == Scale.NOMINAL ? null : scale, names, List.of(), null, question.distances(), glosses)
                .tagset(scale, names);
    }

    List<String> names() {
        return names;
    }
}
