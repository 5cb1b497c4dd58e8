package org.tutti.stats.aggregation;

import java.util.Arrays;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import org.tutti.stats.Figure;

/** What a model concludes: the probability of each task's labels, and from those, how each person answers. */
public final class Posteriors {
    /** Probabilities that are closer differ only by rounding. */
    private static final double TIE = 1e-9;

    private final Beliefs beliefs;
    private final Candidates all;
    private final int[] judged;
    private final double[] right;

    Posteriors(Beliefs beliefs) {
        this.beliefs = beliefs;
        this.all = beliefs.candidates;
        judged = new int[all.activity.length];
        right = new double[judged.length];
        for (int answer = 0; answer < all.given.length; answer++) {
            if (all.isJudged(all.taskOf(answer))) {
                judged[all.person[answer]]++;
                right[all.person[answer]] += of(all.taskOf(answer), all.given[answer]);
            }
        }
    }

    public double of(int task, int label) {
        return beliefs.inLabel(task, label);
    }

    /** Those that have a probability of their own. With a large tagset, the labels that nobody gave share the rest. */
    public int[] labels(int task) {
        int end = all.firstSlot[task + 1];
        return Arrays.copyOfRange(all.label, all.firstSlot[task], all.label[end - 1] == all.labels ? end - 1 : end);
    }

    /** The likeliest label, unless two tie. */
    public OptionalInt best(int task) {
        int best = -1;
        double highest = -1;
        double second = -1;
        for (int slot = all.firstSlot[task]; slot < all.firstSlot[task + 1]; slot++) {
            double probability = all.label[slot] == all.labels ? -1 : beliefs.of[slot];
            second = Math.max(second, Math.min(highest, probability));
            if (probability > highest) {
                highest = probability;
                best = all.label[slot];
            }
        }
        return highest - second > TIE ? OptionalInt.of(best) : OptionalInt.empty();
    }

    /** The expected share of someone's answers that are right, among those that gold or another answer bears on. */
    public Figure skill(int person) {
        return Figure.ratio(right[person], judged[person], "nobody else answered their tasks");
    }

    /** By person: for each right label, the share of those answers in which they gave each label. */
    public IntFunction<Map<String, Map<String, Double>>> confusions() {
        return new PersonalConfusions(beliefs)::of;
    }
}
