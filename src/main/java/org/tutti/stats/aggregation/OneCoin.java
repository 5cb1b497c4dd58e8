package org.tutti.stats.aggregation;

/** Each person is right at one rate, whatever the label, and otherwise errs towards the common labels. */
final class OneCoin implements Behaviour {
    @Override
    public void explain(Beliefs beliefs, Likelihoods likelihoods) {
        Candidates all = beliefs.candidates;
        Accuracy accuracy = new Accuracy(beliefs);
        double[] byState = new double[all.widest];
        for (int person = 0; person < all.people(); person++) {
            accuracy.turnTo(person);
            for (int place = all.from[person]; place < all.from[person + 1]; place++) {
                int task = all.task[place];
                int given = all.given[place];
                double right = accuracy.without(place);
                for (int slot = all.start[task]; slot < all.start[task + 1]; slot++) {
                    int label = all.label[slot];
                    byState[slot - all.start[task]] =
                            label == given ? right : (1 - right) * all.baseRate[given] / (1 - all.baseRate[label]);
                }
                likelihoods.of(task, byState);
            }
        }
    }
}
