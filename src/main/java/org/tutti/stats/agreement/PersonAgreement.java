package org.tutti.stats.agreement;

import com.carrotsearch.hppc.IntDoubleHashMap;
import org.tutti.stats.Answers;
import org.tutti.stats.Distribution;
import org.tutti.stats.Figure;

/**
 * How one person's answers compare with the other answers to the same tasks.
 *
 * @param observed the share of those that match, averaged over the tasks
 * @param kappa the same, beyond what their own shares and the others' would give by chance
 */
public record PersonAgreement(Figure observed, Figure kappa) {
    private static final String ALONE = "nobody else answered their tasks";

    public static PersonAgreement of(Answers answers, int person) {
        IntDoubleHashMap own = new IntDoubleHashMap();
        IntDoubleHashMap others = new IntDoubleHashMap();
        double tasks = 0;
        double matching = 0;
        for (int answer : answers.answersBy(person)) {
            Distribution task = answers.distribution(answers.task(answer));
            int label = answers.label(answer);
            if (task.total() > 1) {
                tasks++;
                own.addTo(label, 1);
                for (int i = 0; i < task.distinct(); i++) {
                    double share = (task.countAt(i) - (task.labelAt(i) == label ? 1.0 : 0)) / (task.total() - 1);
                    others.addTo(task.labelAt(i), share);
                    matching += task.labelAt(i) == label ? share : 0;
                }
            }
        }
        if (tasks == 0) {
            return new PersonAgreement(Figure.undefined(ALONE), Figure.undefined(ALONE));
        }
        double chance = Weights.sum(own, others::get) / tasks;
        return new PersonAgreement(
                Figure.of(matching / tasks), Figure.ratio(matching - chance, tasks - chance, Estimate.NO_VARIETY));
    }
}
