package org.tutti.stats.aggregation;

import java.util.Arrays;

/** One person's expected confusion matrix. It is filled and emptied for each in turn, so a crowd needs only the one. */
final class ConfusionCounts {
    private final Beliefs beliefs;
    private final Candidates all;

    /** A row is a true label and a kind of task: label * kinds + kind. */
    final int rows;

    /** At given * rows + row. */
    final double[] cells;

    final double[] totals;
    private int person = -1;

    ConfusionCounts(Beliefs beliefs) {
        this.beliefs = beliefs;
        all = beliefs.candidates;
        rows = (all.labels + 1) * beliefs.kinds;
        cells = new double[all.labels * rows];
        totals = new double[rows];
    }

    void turnTo(int next) {
        clear();
        person = next;
        int kinds = beliefs.kinds;
        for (int place = all.from[person]; place < all.from[person + 1]; place++) {
            int column = all.given[place] * rows;
            for (int slot = all.start[all.task[place]]; slot < all.start[all.task[place] + 1]; slot++) {
                for (int kind = 0; kind < kinds; kind++) {
                    int row = all.label[slot] * kinds + kind;
                    cells[column + row] += beliefs.of[slot * kinds + kind];
                    totals[row] += beliefs.of[slot * kinds + kind];
                }
            }
        }
    }

    /** All at once, or cell by cell where the last person touched only a few. */
    private void clear() {
        if (person < 0 || cells.length < 100L * (all.from[person + 1] - all.from[person])) {
            Arrays.fill(cells, 0);
            Arrays.fill(totals, 0);
            return;
        }
        for (int place = all.from[person]; place < all.from[person + 1]; place++) {
            for (int slot = all.start[all.task[place]]; slot < all.start[all.task[place] + 1]; slot++) {
                for (int row = all.label[slot] * beliefs.kinds; row < (all.label[slot] + 1) * beliefs.kinds; row++) {
                    cells[all.given[place] * rows + row] = 0;
                    totals[row] = 0;
                }
            }
        }
    }
}
