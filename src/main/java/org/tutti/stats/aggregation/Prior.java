package org.tutti.stats.aggregation;

import java.util.Arrays;

/** How likely each state of a task is before any answer. */
final class Prior {
    private final Candidates all;
    private final int kinds;
    private final double[] shares;

    private Prior(Beliefs beliefs, double[] shares) {
        this.all = beliefs.candidates;
        this.kinds = beliefs.kinds;
        this.shares = shares;
    }

    static Prior learned(Beliefs beliefs) {
        return new Prior(beliefs, beliefs.prevalence());
    }

    static Prior uniform(Beliefs beliefs) {
        double[] shares = new double[(beliefs.candidates.labels + 1) * beliefs.kinds];
        Arrays.fill(shares, 1.0 / (beliefs.candidates.labels * beliefs.kinds));
        return new Prior(beliefs, shares);
    }

    /** The slot for the labels that nobody gave comes last, and takes what the others leave. */
    void fill(int task, double[] byState) {
        double left = 1;
        int state = 0;
        for (int slot = all.firstSlot[task]; slot < all.firstSlot[task + 1]; slot++) {
            boolean rest = all.label[slot] == all.labels;
            for (int kind = 0; kind < kinds; kind++) {
                byState[state] = rest ? left / kinds : shares[all.label[slot] * kinds + kind];
                left -= rest ? 0 : byState[state];
                state++;
            }
        }
    }
}
