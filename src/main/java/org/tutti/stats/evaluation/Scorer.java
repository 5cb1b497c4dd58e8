package org.tutti.stats.evaluation;

import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.tutti.input.InvalidInputException;
import org.tutti.input.Numeral;
import org.tutti.input.Spelling;
import org.tutti.stats.Answers;
import org.tutti.stats.Figure;
import org.tutti.stats.Scale;
import org.tutti.stats.Tagset;

/** Matches predictions to the reference's items, and hands each to the scores that suit the labels. */
public final class Scorer {
    private final Answers reference;
    private final Map<String, Integer> tasks = new HashMap<>();
    private final BitSet predicted = new BitSet();
    private final LabelScores labels;
    private final NumberScores numbers = new NumberScores();
    private boolean allNumbers;
    private boolean anyFraction;
    private int unknown;

    public Scorer(Answers reference) {
        if (reference.size() == 0) {
            throw new InvalidInputException("there are no answers to score against");
        }
        this.reference = reference;
        IntStream.range(0, reference.tasks()).forEach(task -> tasks.put(reference.taskName(task), task));
        labels = new LabelScores(reference);
        allNumbers = !reference.tagset().values().isEmpty();
    }

    public void add(String item, Prediction prediction) {
        Integer task = tasks.get(item);
        if (task == null) {
            unknown++;
            return;
        }
        if (predicted.get(task)) {
            throw new InvalidInputException("the item " + Spelling.quote(item) + " is predicted twice");
        }
        predicted.set(task);
        Tagset tagset = reference.tagset();
        OptionalDouble number = prediction.labels().size() == 1
                ? Numeral.parse(prediction.labels().get(0))
                : OptionalDouble.empty();
        if (tagset.scale().isContinuous() && number.isEmpty()) {
            throw new InvalidInputException("the reference has numbers on a scale, so 'label' must be a number");
        }
        allNumbers &= number.isPresent();
        if (allNumbers) {
            anyFraction |= number.getAsDouble() != Math.rint(number.getAsDouble());
            numbers.add(reference.distribution(task).mean(tagset::value), number.getAsDouble());
        }
        if (!tagset.scale().isContinuous()) {
            labels.add(reference.distribution(task), prediction);
        }
    }

    /** Whole numbers may be codes or ratings, so unless something says which, they are scored as both. */
    public Evaluation evaluation(List<String> notes) {
        if (predicted.isEmpty()) {
            throw new InvalidInputException("no prediction is for an item of the reference, such as "
                    + Spelling.list(IntStream.range(0, Math.min(3, reference.tasks()))
                            .mapToObj(reference::taskName)
                            .toList()));
        }
        Scale scale = reference.tagset().scale();
        boolean continuous = scale.isContinuous() || (allNumbers && anyFraction);
        if (!continuous && !labels.knowsAnyLabel()) {
            throw new InvalidInputException("no prediction has a label of the reference, which are "
                    + Spelling.list(reference.tagset().names()));
        }
        Map<String, Figure> scores = continuous ? new LinkedHashMap<>() : labels.scores();
        if (continuous || (allNumbers && reference.tagset().size() > 2)) {
            scores.putAll(numbers.scores());
        }
        int items = predicted.cardinality();
        return new Evaluation(
                items, reference.tasks() - items, unknown, scores, continuous ? List.of() : labels.byLabel(), notes);
    }
}
