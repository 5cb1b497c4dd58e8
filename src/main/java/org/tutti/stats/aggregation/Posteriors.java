package org.tutti.stats.aggregation;

import com.carrotsearch.hppc.IntDoubleHashMap;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import org.tutti.stats.Figure;

/** What a model concludes: the probability of each task's labels, and from those, how each person answers. */
public final class Posteriors {
    /** Probabilities that are closer differ only by rounding. */
    private static final double TIE = 1e-9;

    /** Rarer confusions are left out, or a large tagset would give each person a matrix of specks. */
    private static final double LEAST_ANSWERS = 0.05;

    private final Beliefs beliefs;
    private final Candidates all;

    Posteriors(Beliefs beliefs) {
        this.beliefs = beliefs;
        this.all = beliefs.candidates;
    }

    public double of(int task, int label) {
        return beliefs.inLabel(task, label);
    }

    /** Those that have a probability of their own. With a large tagset, the labels that nobody gave share the rest. */
    public int[] labels(int task) {
        int end = all.start[task + 1];
        return Arrays.copyOfRange(all.label, all.start[task], all.label[end - 1] == all.labels ? end - 1 : end);
    }

    /** The likeliest label, unless two tie. */
    public OptionalInt best(int task) {
        int best = -1;
        double highest = -1;
        double second = -1;
        for (int slot = all.start[task]; slot < all.start[task + 1]; slot++) {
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
        double right = 0;
        int judged = 0;
        for (int place = all.from[person]; place < all.from[person + 1]; place++) {
            if (isJudged(all.task[place])) {
                right += of(all.task[place], all.given[place]);
                judged++;
            }
        }
        return Figure.ratio(right, judged, "nobody else answered their tasks");
    }

    /** For each right label, the share of those answers in which they gave each label. */
    public Map<String, Map<String, Double>> confusion(int person) {
        SortedMap<Integer, IntDoubleHashMap> rows = new TreeMap<>();
        for (int place = all.from[person]; place < all.from[person + 1]; place++) {
            int task = all.task[place];
            for (int slot = all.start[task]; slot < all.start[task + 1] && isJudged(task); slot++) {
                rows.computeIfAbsent(all.label[slot], label -> new IntDoubleHashMap())
                        .addTo(all.given[place], beliefs.of[slot]);
            }
        }
        Map<String, Map<String, Double>> matrix = new LinkedHashMap<>();
        rows.headMap(all.labels).forEach((right, counts) -> {
            Map<String, Double> row = shares(counts);
            if (!row.isEmpty()) {
                matrix.put(all.answers.tagset().name(right), row);
            }
        });
        return matrix;
    }

    private Map<String, Double> shares(IntDoubleHashMap counts) {
        int[] labels = counts.keys().toArray();
        Arrays.sort(labels);
        double total = 0;
        for (int label : labels) {
            total += counts.get(label);
        }
        Map<String, Double> shares = new LinkedHashMap<>();
        for (int label : labels) {
            if (counts.get(label) >= LEAST_ANSWERS) {
                shares.put(all.answers.tagset().name(label), Math.rint(counts.get(label) / total * 1e4) / 1e4);
            }
        }
        return shares;
    }

    private boolean isJudged(int task) {
        return task >= all.answers.tasks() || all.answers.distribution(task).total() > 1;
    }
}
