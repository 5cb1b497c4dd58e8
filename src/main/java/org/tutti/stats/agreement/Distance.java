package org.tutti.stats.agreement;

import com.carrotsearch.hppc.IntDoubleHashMap;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** How much two labels disagree: 0 for a label and itself. */
@FunctionalInterface
interface Distance {

    /** Above this, comparing every label with every other takes too long. */
    int MOST_LABELS_COMPARED = 10_000;

    double between(int first, int second);

    /** For any label, its distances to all the weighted labels, summed. */
    default IntToDoubleFunction toAll(IntDoubleHashMap weights) {
        int[] labels = weights.keys().toArray();
        Arrays.sort(labels);
        double[] weightOf = IntStream.of(labels).mapToDouble(weights::get).toArray();
        Map<Integer, Double> known = new HashMap<>();
        return label -> known.computeIfAbsent(label, from -> {
            double sum = 0;
            for (int i = 0; i < labels.length; i++) {
                sum += weightOf[i] * between(from, labels[i]);
            }
            return sum;
        });
    }

    default boolean isAffordable(int labels) {
        return labels <= MOST_LABELS_COMPARED;
    }

    /** Labels are the same or they are not. */
    record Nominal() implements Distance {
        @Override
        public double between(int first, int second) {
            return first == second ? 0 : 1;
        }

        @Override
        public IntToDoubleFunction toAll(IntDoubleHashMap weights) {
            double total = Weights.sum(weights, label -> 1);
            return label -> total - weights.get(label);
        }

        @Override
        public boolean isAffordable(int labels) {
            return true;
        }
    }

    /** The squared difference of two values. Its sums follow from a mean and a variance, for any number of labels. */
    record Squared(IntToDoubleFunction value) implements Distance {
        @Override
        public double between(int first, int second) {
            double difference = value.applyAsDouble(first) - value.applyAsDouble(second);
            return difference * difference;
        }

        @Override
        public IntToDoubleFunction toAll(IntDoubleHashMap weights) {
            // Measured from one of the values, so that a lone value has a spread of exactly 0.
            double origin = weights.isEmpty()
                    ? 0
                    : value.applyAsDouble(
                            IntStream.of(weights.keys().toArray()).min().orElseThrow());
            double total = Weights.sum(weights, label -> 1);
            double mean = origin + Weights.sum(weights, label -> value.applyAsDouble(label) - origin) / total;
            double spread = Weights.sum(weights, label -> Math.pow(value.applyAsDouble(label) - mean, 2));
            return label -> total * Math.pow(value.applyAsDouble(label) - mean, 2) + spread;
        }

        @Override
        public boolean isAffordable(int labels) {
            return true;
        }
    }
}
