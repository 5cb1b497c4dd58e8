package org.tutti.stats.aggregation;

import com.carrotsearch.hppc.BitMixer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.tutti.stats.Answers;

/**
 * Answers to one task are not independent: what misleads one person misleads the next. So n answers count as
 * n / (1 + (n - 1) * correlation), with the correlation that best predicts each answer from the others to its task.
 */
final class Tempering {
    private static final double[] CORRELATIONS = {0, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.45, 0.7};

    /** Enough to choose among so few values. */
    private static final int ANSWERS_TRIED = 20_000;

    private static final class HeldOut {
        final int task;
        final double[] likelihoods;
        final double[] logOfOthers;

        HeldOut(int task, double[] likelihoods) {
            this.task = task;
            this.likelihoods = likelihoods;
            this.logOfOthers = new double[likelihoods.length];
        }
    }

    private final Beliefs beliefs;
    private final Answers answers;
    private final BitSet tried = new BitSet();
    private final List<HeldOut> heldOut = new ArrayList<>();
    private int chosen;

    /** Of a large study it tries a sample, picked by name so that the order of the answers does not matter. */
    Tempering(Beliefs beliefs) {
        this.beliefs = beliefs;
        answers = beliefs.candidates.answers;
        int oneIn = Math.max(1, answers.size() / ANSWERS_TRIED);
        answers.pairable()
                .filter(task ->
                        Math.floorMod(BitMixer.mix(answers.taskName(task).hashCode()), oneIn) == 0)
                .forEach(tried::set);
    }

    void note(int task, double[] byState) {
        if (tried.get(task)) {
            heldOut.add(new HeldOut(task, Arrays.copyOf(byState, beliefs.end(task) - beliefs.start(task))));
        }
    }

    /** Climbs from the last round's choice, and then forgets the answers noted. */
    void choose(Evidence evidence, Prior prior) {
        for (HeldOut answer : heldOut) {
            Arrays.setAll(
                    answer.logOfOthers,
                    i -> evidence.log(beliefs.start(answer.task) + i) - Math.log(answer.likelihoods[i]));
        }
        double best = fit(chosen, prior);
        int last = chosen;
        for (int step = 1; step >= -1 && chosen == last; step -= 2) {
            for (int next = chosen + step; next >= 0 && next < CORRELATIONS.length; next += step) {
                double fit = fit(next, prior);
                if (fit <= best + 1e-9) {
                    break;
                }
                best = fit;
                chosen = next;
            }
        }
        heldOut.clear();
    }

    double power(int task) {
        return power(chosen, beliefs.candidates.votes(task).total());
    }

    private static double power(int correlation, int answers) {
        return 1 / (1 + (answers - 1) * CORRELATIONS[correlation]);
    }

    private double fit(int correlation, Prior prior) {
        double[] weights = new double[beliefs.candidates.widest * beliefs.kinds];
        double logLikelihood = 0;
        for (HeldOut answer : heldOut) {
            prior.fill(answer.task, weights);
            Evidence.weigh(
                    answer.logOfOthers,
                    power(correlation, answers.distribution(answer.task).total() - 1),
                    weights);
            double predicted = 0;
            double total = 0;
            for (int i = 0; i < answer.likelihoods.length; i++) {
                predicted += weights[i] * answer.likelihoods[i];
                total += weights[i];
            }
            logLikelihood += Math.log(predicted / total);
        }
        return logLikelihood;
    }
}
