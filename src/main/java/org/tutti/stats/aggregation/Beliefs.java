package org.tutti.stats.aggregation;

import java.util.Arrays;

/**
 * The probability of each state that each task could be in. A state is a candidate label, or where a model tells kinds
 * of task apart, a label and a kind: state = slot * kinds + kind.
 */
final class Beliefs {
    final Candidates candidates;
    final int kinds;
    final double[] of;

    Beliefs(Candidates candidates, int kinds, double[] of) {
        this.candidates = candidates;
        this.kinds = kinds;
        this.of = of;
    }

    int start(int task) {
        return candidates.start[task] * kinds;
    }

    int end(int task) {
        return candidates.start[task + 1] * kinds;
    }

    /** The probability that a task's right answer is this label. */
    double inLabel(int task, int label) {
        for (int slot = candidates.start[task]; slot < candidates.start[task + 1]; slot++) {
            if (candidates.label[slot] == label) {
                return inSlot(slot);
            }
        }
        return 0;
    }

    double inSlot(int slot) {
        double sum = 0;
        for (int kind = 0; kind < kinds; kind++) {
            sum += of[slot * kinds + kind];
        }
        return sum;
    }

    /** The share of the real tasks in each label and kind, at label * kinds + kind. */
    double[] prevalence() {
        double[] shares = new double[(candidates.labels + 1) * kinds];
        for (int slot = 0; slot < candidates.start[candidates.answers.tasks()]; slot++) {
            for (int kind = 0; kind < kinds; kind++) {
                shares[candidates.label[slot] * kinds + kind] += of[slot * kinds + kind];
            }
        }
        int listed = candidates.labels * kinds;
        double total = Arrays.stream(shares, 0, listed).sum() + listed;
        Arrays.setAll(shares, state -> state < listed ? (shares[state] + 1) / total : 0);
        return shares;
    }
}
