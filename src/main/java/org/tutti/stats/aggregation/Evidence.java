package org.tutti.stats.aggregation;

import com.carrotsearch.hppc.IntDoubleHashMap;
import java.util.Arrays;

/** The likelihood of all of a task's answers, in each of its states. */
final class Evidence {
    /** Likelihoods are multiplied, which is much faster than adding logarithms, until the product nears underflow. */
    private static final double TINY = 1e-200;

    private final Beliefs beliefs;
    private final double[] products;
    private final IntDoubleHashMap spilled = new IntDoubleHashMap();

    Evidence(Beliefs beliefs) {
        this.beliefs = beliefs;
        products = new double[beliefs.of.length];
    }

    void clear() {
        Arrays.fill(products, 1);
        spilled.clear();
    }

    void add(int task, double[] byState) {
        int start = beliefs.start(task);
        for (int state = start; state < beliefs.end(task); state++) {
            products[state] *= byState[state - start];
            if (products[state] < TINY) {
                spilled.addTo(state, Math.log(products[state]));
                products[state] = 1;
            }
        }
    }

    double log(int state) {
        return Math.log(products[state]) + spilled.get(state);
    }

    /** Multiplies the weights of a task's states by their likelihoods to some power, up to a common factor. */
    void weigh(int task, double power, double[] weights) {
        int start = beliefs.start(task);
        int states = beliefs.end(task) - start;
        if (power == 1 && spilled.isEmpty()) {
            for (int i = 0; i < states; i++) {
                weights[i] *= products[start + i];
            }
            return;
        }
        double[] logs = new double[states];
        for (int i = 0; i < states; i++) {
            logs[i] = log(start + i);
        }
        weigh(logs, power, weights);
    }

    static void weigh(double[] logs, double power, double[] weights) {
        double highest = Double.NEGATIVE_INFINITY;
        for (double log : logs) {
            highest = Math.max(highest, log);
        }
        for (int i = 0; i < logs.length; i++) {
            weights[i] *= Math.exp(power * (logs[i] - highest));
        }
    }
}
