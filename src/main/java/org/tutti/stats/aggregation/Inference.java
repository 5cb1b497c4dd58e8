package org.tutti.stats.aggregation;

import java.util.function.Function;

/**
 * Expectation maximization, starting from the votes.
 *
 * @param rounds the most that it runs
 * @param settled it stops once a round moves a task's beliefs by less than this, on average
 * @param tempered whether it allows for answers that are not independent
 */
record Inference(int rounds, double settled, boolean tempered, Function<Beliefs, Prior> priorOf) {

    Beliefs run(Candidates candidates, Behaviour behaviour) {
        Beliefs beliefs = behaviour.start(candidates);
        Evidence evidence = new Evidence(beliefs);
        Tempering tempering = new Tempering(beliefs);
        for (int round = 0; round < rounds; round++) {
            Prior prior = priorOf.apply(beliefs);
            evidence.clear();
            behaviour.explain(beliefs, (task, byState) -> {
                evidence.add(task, byState);
                if (tempered) {
                    tempering.note(task, byState);
                }
            });
            tempering.choose(evidence, prior);
            if (update(beliefs, prior, evidence, tempering) < settled * candidates.answers.tasks()) {
                break;
            }
        }
        return beliefs;
    }

    /** Returns how much probability moved from one label to another. */
    private static double update(Beliefs beliefs, Prior prior, Evidence evidence, Tempering tempering) {
        double[] weights = new double[beliefs.candidates.widest * beliefs.kinds];
        double moved = 0;
        for (int task = 0; task < beliefs.candidates.tasks; task++) {
            prior.fill(task, weights);
            evidence.weigh(task, tempering.power(task), weights);
            moved += replace(beliefs, task, weights);
        }
        return moved;
    }

    private static double replace(Beliefs beliefs, int task, double[] weights) {
        int start = beliefs.start(task);
        int states = beliefs.end(task) - start;
        double total = 0;
        for (int i = 0; i < states; i++) {
            total += weights[i];
        }
        double moved = 0;
        for (int slot = 0; slot < states; slot += beliefs.kinds) {
            double change = 0;
            for (int i = slot; i < slot + beliefs.kinds; i++) {
                change += weights[i] / total - beliefs.of[start + i];
                beliefs.of[start + i] = weights[i] / total;
            }
            moved += Math.abs(change) / 2;
        }
        return moved;
    }
}
