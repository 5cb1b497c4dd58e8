package org.tutti.stats.agreement;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.tutti.stats.Distribution;

/** The agreement that people would reach by chance. The measures of a group differ only in what they take that to be. */
record Chance(double agreement, Estimate.Influence influence) {

    /** Bennett, Alpert and Goldstein's S (1954): every label is as likely as any other. */
    static Chance uniform(int labels) {
        return new Chance(1.0 / labels, answers -> task -> 0);
    }

    /** Scott's pi (1955) and Fleiss' kappa (1971): everyone draws from the same shares. */
    static Chance pooled(List<TaskTally.Stratum> strata, int labels) {
        double tasks =
                (double) strata.stream().mapToLong(TaskTally.Stratum::tasks).sum();
        double[] shares = new double[labels];
        for (TaskTally.Stratum stratum : strata) {
            stratum.labels()
                    .forEach(label -> shares[label.first()] += (double) label.count() / stratum.answersPerTask());
        }
        Arrays.setAll(shares, label -> shares[label] / tasks);
        double chance = DoubleStream.of(shares).map(share -> share * share).sum();
        return new Chance(
                chance, Estimate.Influence.ofCounts(task -> 2 * (task.mean(label -> shares[label]) - chance) / tasks));
    }

    /** Gwet's AC1 (2008): people guess on the hard tasks only, of which there are few when one label dominates. */
    static Chance onHardTasks(Chance pooled, int labels) {
        return new Chance(labels < 2 ? 1 : (1 - pooled.agreement) / (labels - 1), answers -> {
            IntToDoubleFunction onPooled = pooled.influence.of(answers);
            return task -> -onPooled.applyAsDouble(task) / (labels - 1);
        });
    }

    /** Conger's kappa (1980): each person draws from their own shares, taken over all that they answered. */
    static Chance personal(ShareTally.Sums sums) {
        return new Chance(sums.chance(), answers -> {
            double pairs = sums.people() * (sums.people() - 1) / 2.0;
            ToDoubleBiFunction<Distribution, Integer> ofOthers =
                    (own, label) -> sums.share(label) - (double) own.countOf(label) / own.total();
            double[] usual = IntStream.range(0, answers.people())
                    .mapToObj(answers::labelsOf)
                    .mapToDouble(own -> own.mean(label -> ofOthers.applyAsDouble(own, label)))
                    .toArray();
            return task -> {
                double sum = 0;
                for (int answer = answers.start(task); answer < answers.end(task); answer++) {
                    Distribution own = answers.labelsOf(answers.person(answer));
                    sum += (ofOthers.applyAsDouble(own, answers.label(answer)) - usual[answers.person(answer)])
                            / own.total();
                }
                return sum / pairs;
            };
        });
    }
}
