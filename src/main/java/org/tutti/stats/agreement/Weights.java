package org.tutti.stats.agreement;

import com.carrotsearch.hppc.IntDoubleHashMap;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/** Sums over weighted labels. */
final class Weights {
    private Weights() {}

    static double sum(IntDoubleHashMap weights, IntToDoubleFunction term) {
        int[] labels = weights.keys().toArray();
        // In a fixed order, since the map's own varies and would move the last digit from run to run.
        Arrays.sort(labels);
        double sum = 0;
        for (int label : labels) {
            sum += weights.get(label) * term.applyAsDouble(label);
        }
        return sum;
    }
}
