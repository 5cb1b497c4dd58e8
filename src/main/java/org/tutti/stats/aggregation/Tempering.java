package org.tutti.stats.aggregation;

import com.carrotsearch.hppc.BitMixer;
import org.tutti.stats.Answers;

/**
 * Answers to one task are not independent: what misleads one person misleads the next. So n answers count as
 * n / (1 + (n - 1) * correlation), with the correlation that best predicts each answer from the others to its task.
 */
final class Tempering {
    private static final double[] CORRELATIONS = {0, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.45, 0.7};

    /** Enough to choose among so few values. */
    private static final int ANSWERS_TRIED = 10_000;

    /** In log-likelihood, as Akaike asks of one more parameter. Less is noise. */
private static final double LEAST_GAIN = 1;

private final Behaviour behaviour;
    private final Candidates all;
    private final int[] tried;
    private int chosen;

    /** Of a large study it tries a sample, picked by name so that the order of the answers does not matter. */
    Tempering(Behaviour behaviour) {
        this.behaviour = behaviour;
        all = behaviour.beliefs().candidates;
        Answers answers = all.answers;
        int oneIn = Math.max(1, answers.size() / ANSWERS_TRIED);
        tried = answers.pairable().filter(task -> Math.floorMod(BitMixer.mix(answers.taskName(task).hashCode()), oneIn) == 0).toArray();
    }

    /** Climbs from the last round's choice. */
    void choose(Prior prior) {
        double best = fit(chosen, prior);
        int last = chosen;
        for (int step = 1; step >= -1 && chosen == last; step -= 2) {
            for (int next = chosen + step; next >= 0 && next < CORRELATIONS.length; next += step) {
                double fit = fit(next, prior);
                if (fit <= best + LEAST_GAIN) {
                    break;
                }
                best = fit;
                chosen = next;
            }
        }
    }

    double power(int task) {
        return power(chosen, all.firstAnswer[task + 1] - all.firstAnswer[task]);
    }

    private static double power(int correlation, int answers) {
        return 1 / (1 + (answers - 1) * CORRELATIONS[correlation]);
    }

    private double fit(int correlation, Prior prior) {
        Evidence evidence = new Evidence(behaviour);
        double logLikelihood = 0;
        for (int task : tried) {
            evidence.gather(task);
            double[] logs = evidence.logs();
            double power = power(correlation, all.firstAnswer[task + 1] - all.firstAnswer[task] - 1);
            for (int answer = all.firstAnswer[task]; answer < all.firstAnswer[task + 1]; answer++) {
                logLikelihood += Math.log(predict(task, answer, logs, power, prior));
            }
        }
        return logLikelihood;
    }

    /** The probability of an answer, given the others to its task. */
    private double predict(int task, int answer, double[] logsOfAll, double power, Prior prior) {
        int states = behaviour.beliefs().states(task);
        double[] likelihoods = new double[states];
        double[] logsOfOthers = new double[states];
        double[] weights = new double[states];
        behaviour.explain(task, answer, likelihoods);
        for (int state = 0; state < states; state++) {
            logsOfOthers[state] = logsOfAll[state] - Math.log(likelihoods[state]);
        }
        prior.fill(task, weights);
        Evidence.weigh(logsOfOthers, states, power, weights);
        double predicted = 0;
        double total = 0;
        for (int state = 0; state < states; state++) {
            predicted += weights[state] * likelihoods[state];
            total += weights[state];
        }
        return predicted / total;
    }
}
