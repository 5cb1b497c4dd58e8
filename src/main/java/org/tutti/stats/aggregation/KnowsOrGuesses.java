package org.tutti.stats.aggregation;

import java.util.stream.IntStream;

/** Each person knows the answer as often as they beat chance, and otherwise gives the labels that they tend to give. */
final class KnowsOrGuesses implements Behaviour {
    /** Someone's habits are the crowd's until they have given about this many answers. */
    private static final double PRIOR_ANSWERS = 3;

    /** Nobody always knows, and nobody never does. */
    private static final double DOUBT = 0.01;

    @Override
    public void explain(Beliefs beliefs, Likelihoods likelihoods) {
        Candidates all = beliefs.candidates;
        Accuracy accuracy = new Accuracy(beliefs);
        double[] prevalence = beliefs.prevalence();
        double crowdChance = IntStream.range(0, all.labels)
                .mapToDouble(label -> all.baseRate[label] * prevalence[label])
                .sum();
        double[] byState = new double[all.widest];
        int[] uses = new int[all.labels];
        for (int person = 0; person < all.people(); person++) {
            int from = all.from[person];
            int to = all.from[person + 1];
            double lucky = PRIOR_ANSWERS * crowdChance;
            for (int place = from; place < to; place++) {
                uses[all.given[place]]++;
                lucky += prevalence[all.given[place]];
            }
            double chance = lucky / (to - from + PRIOR_ANSWERS);
            accuracy.turnTo(person);
            for (int place = from; place < to; place++) {
                int task = all.task[place];
                int given = all.given[place];
                double knows = Math.max(DOUBT, Math.min(1 - DOUBT, (accuracy.without(place) - chance) / (1 - chance)));
                double guessed =
                        (1 - knows) * (uses[given] + PRIOR_ANSWERS * all.baseRate[given]) / (to - from + PRIOR_ANSWERS);
                for (int slot = all.start[task]; slot < all.start[task + 1]; slot++) {
                    byState[slot - all.start[task]] = all.label[slot] == given ? knows + guessed : guessed;
                }
                likelihoods.of(task, byState);
            }
            for (int place = from; place < to; place++) {
                uses[all.given[place]] = 0;
            }
        }
    }
}
