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

    static Beliefs ofVotes(Candidates candidates) {
        return new Beliefs(candidates, 1, candidates.voteShares());
    }

    int states(int task) {
        return (candidates.firstSlot[task + 1] - candidates.firstSlot[task]) * kinds;
    }

    /** Room for a number for each state of any task. */
    double[] newStates() {
        return new double[candidates.widest * kinds];
    }

    /** Takes weights in any unit. Returns how much probability moved from one label to another. */
    double replace(int task, double[] weights) {
        int start = candidates.firstSlot[task] * kinds;
        int states = states(task);
        double total = 0;
        for (int state = 0; state < states; state++) {
            total += weights[state];
        }
        double moved = 0;
        for (int state = 0; state < states; ) {
            double change = 0;
            for (int kind = 0; kind < kinds; kind++, state++) {
                change += weights[state] / total - of[start + state];
                of[start + state] = weights[state] / total;
            }
            moved += Math.abs(change) / 2;
        }
        return moved;
    }

    /** The probability that a task's right answer is this label. */
    double inLabel(int task, int label) {
        int slot = candidates.slotOf(task, label);
        return slot < 0 ? 0 : inSlot(slot);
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
        for (int slot = 0; slot < candidates.firstSlot[candidates.answers.tasks()]; slot++) {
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
