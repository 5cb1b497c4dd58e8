package org.tutti.stats.aggregation;

import java.util.Arrays;
import org.tutti.stats.Distribution;

/**
 * Each person has a confusion matrix for easy tasks and one for hard tasks. The hard kind takes up the errors that people
 * make together, which would otherwise pass for independent evidence. Each row starts from the crowd's, tilted by the
 * person's accuracy, so that a few answers are enough.
 */
final class SharedConfusions implements Behaviour {
    private static final int KINDS = 2;

    /** A row is the crowd's until the person has given about this many answers in it. */
    private static final double PRIOR_ANSWERS = 3;

    /** At first, a label that got all the votes is taken as easy about two times in three, and one with few as hard. */
    @Override
    public Beliefs start(Candidates candidates) {
        double[] votes = candidates.voteShares();
        double[] beliefs = new double[votes.length * KINDS];
        for (int slot = 0; slot < votes.length; slot++) {
            double lead = Math.max(0.05, Math.min(0.95, votes[slot]));
            beliefs[slot * KINDS] = votes[slot] * 0.7 * lead * lead;
            beliefs[slot * KINDS + 1] = votes[slot] - beliefs[slot * KINDS];
        }
        return new Beliefs(candidates, KINDS, beliefs);
    }

    @Override
    public void explain(Beliefs beliefs, Likelihoods likelihoods) {
        Candidates all = beliefs.candidates;
        Accuracy accuracy = new Accuracy(beliefs);
        ConfusionCounts own = new ConfusionCounts(beliefs);
        double[] crowd = crowdMatrix(beliefs, own.rows);
        double[] crowdRight = new double[own.rows];
        Arrays.setAll(crowdRight, row -> row / KINDS < all.labels ? crowd[row / KINDS * own.rows + row] : 0);
        double[] byState = new double[all.widest * KINDS];
        for (int person = 0; person < all.people(); person++) {
            accuracy.turnTo(person);
            own.turnTo(person);
            for (int place = all.from[person]; place < all.from[person + 1]; place++) {
                int task = all.task[place];
                int given = all.given[place];
                double tilt = odds(accuracy.without(place)) / odds(accuracy.ofCrowd());
                for (int state = beliefs.start(task); state < beliefs.end(task); state++) {
                    int label = all.label[state / KINDS];
                    int row = label * KINDS + state % KINDS;
                    int cell = given * own.rows + row;
                    double usual = crowd[cell] * (label == given ? tilt : 1) / (1 + crowdRight[row] * (tilt - 1));
                    double itself = beliefs.of[state];
                    byState[state - beliefs.start(task)] =
                            (Math.max(0, own.cells[cell] - itself) + PRIOR_ANSWERS * usual)
                                    / (own.totals[row] - itself + PRIOR_ANSWERS);
                }
                likelihoods.of(task, byState);
            }
        }
    }

    private static double odds(double probability) {
        return probability / (1 - probability);
    }

    /** Laid out as a person's counts are. Smoothing adds a few answers to a row, however many labels there are. */
    private static double[] crowdMatrix(Beliefs beliefs, int rows) {
        Candidates all = beliefs.candidates;
        double[] cells = new double[all.labels * rows];
        Arrays.fill(cells, Math.min(0.5, 5.0 / all.labels));
        for (int row = 0; row < all.labels * KINDS; row++) {
            cells[row / KINDS * rows + row] += 0.5;
        }
        for (int task = 0; task < all.tasks; task++) {
            Distribution votes = all.votes(task);
            for (int i = 0; i < votes.distinct(); i++) {
                for (int state = beliefs.start(task); state < beliefs.end(task); state++) {
                    cells[votes.labelAt(i) * rows + all.label[state / KINDS] * KINDS + state % KINDS] +=
                            votes.countAt(i) * beliefs.of[state];
                }
            }
        }
        double[] totals = new double[rows];
        for (int cell = 0; cell < cells.length; cell++) {
            totals[cell % rows] += cells[cell];
        }
        Arrays.setAll(cells, cell -> cells[cell] / totals[cell % rows]);
        return cells;
    }
}
