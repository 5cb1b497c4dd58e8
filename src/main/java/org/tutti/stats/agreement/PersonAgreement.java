package org.tutti.stats.agreement;

import java.util.List;
import java.util.stream.IntStream;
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

    /** By person. Their own shares are taken over all that they answered. */
    public static List<PersonAgreement> allOf(Answers answers) {
        int[] tasks = new int[answers.people()];
        double[] matching = new double[tasks.length];
        double[] byChance = new double[tasks.length];
        for (int answer = 0; answer < answers.size(); answer++) {
            Distribution task = answers.distribution(answers.task(answer));
            int person = answers.person(answer);
            int label = answers.label(answer);
            if (task.total() > 1) {
                Distribution own = answers.labelsOf(person);
                tasks[person]++;
                matching[person] += (task.countOf(label) - 1.0) / (task.total() - 1);
                byChance[person] +=
                        (double) (task.matchesWith(own) - own.countOf(label)) / own.total() / (task.total() - 1);
            }
        }
        return IntStream.range(0, tasks.length)
                .mapToObj(person -> new PersonAgreement(
                        Figure.ratio(matching[person], tasks[person], ALONE),
                        Figure.ratio(
                                matching[person] - byChance[person],
                                tasks[person] - byChance[person],
                                tasks[person] == 0 ? ALONE : Estimate.NO_VARIETY)))
                .toList();
    }
}
