package org.tutti.stats.aggregation;

/** Dawid and Skene (1979): each person has a confusion matrix of their own, estimated by maximum likelihood. */
final class DawidSkene implements Behaviour {
    /** Only so that no answer is impossible. */
    private static final double FLOOR = 1e-10;

    @Override
    public void explain(Beliefs beliefs, Likelihoods likelihoods) {
        Candidates all = beliefs.candidates;
        ConfusionCounts own = new ConfusionCounts(beliefs);
        double[] byState = new double[all.widest];
        for (int person = 0; person < all.people(); person++) {
            own.turnTo(person);
            for (int place = all.from[person]; place < all.from[person + 1]; place++) {
                int task = all.task[place];
                for (int slot = all.start[task]; slot < all.start[task + 1]; slot++) {
                    int row = all.label[slot];
                    byState[slot - all.start[task]] = (own.cells[all.given[place] * own.rows + row] + FLOOR)
                            / (own.totals[row] + FLOOR * all.labels);
                }
                likelihoods.of(task, byState);
            }
        }
    }
}
