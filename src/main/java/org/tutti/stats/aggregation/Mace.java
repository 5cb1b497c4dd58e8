package org.tutti.stats.aggregation;

import java.util.Arrays;

/**
 * MACE (Hovy et al. 2013): for each answer, a person either copies the right label or draws one from their own spamming
 * distribution. Fitted by smoothed expectation maximization, from the votes and not from random restarts.
 */
final class Mace implements Behaviour {
    /** For each answer: the probability that it was copied, if it is right. */
    private final double[] copiedIfRight;

    Mace(Candidates candidates) {
        copiedIfRight = new double[candidates.task.length];
        Arrays.fill(copiedIfRight, candidates.labels / (candidates.labels + 1.0));
    }

    @Override
    public void explain(Beliefs beliefs, Likelihoods likelihoods) {
        Candidates all = beliefs.candidates;
        double smoothing = 0.1 / all.labels;
        double[] spammed = new double[all.labels];
        double[] byState = new double[all.widest];
        for (int person = 0; person < all.people(); person++) {
            int from = all.from[person];
            int to = all.from[person + 1];
            double copies = 0;
            for (int place = from; place < to; place++) {
                double copied = copiedIfRight[place] * beliefs.inLabel(all.task[place], all.given[place]);
                copies += copied;
                spammed[all.given[place]] += 1 - copied;
            }
            double competence = (copies + smoothing) / (to - from + 2 * smoothing);
            for (int place = from; place < to; place++) {
                int task = all.task[place];
                double spam = (1 - competence)
                        * (spammed[all.given[place]] + smoothing)
                        / (to - from - copies + smoothing * all.labels);
                copiedIfRight[place] = competence / (competence + spam);
                for (int slot = all.start[task]; slot < all.start[task + 1]; slot++) {
                    byState[slot - all.start[task]] = all.label[slot] == all.given[place] ? competence + spam : spam;
                }
                likelihoods.of(task, byState);
            }
            for (int place = from; place < to; place++) {
                spammed[all.given[place]] = 0;
            }
        }
    }
}
