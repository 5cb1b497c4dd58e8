package org.tutti.stats.agreement;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.tutti.stats.Figure;

/** The share of matching pairs among a task's answers, averaged over the tasks that have a pair. */
final class ObservedAgreement {
    private final long tasks;
    private final Figure figure;

    ObservedAgreement(List<TaskTally.Stratum> strata) {
        long pairable = 0;
        double sum = 0;
        for (TaskTally.Stratum stratum : strata) {
            double size = stratum.answersPerTask();
            if (size > 1) {
                pairable += stratum.tasks();
                long matching = stratum.pairs().stream()
                        .filter(pair -> pair.first() == pair.second())
                        .mapToLong(Count::count)
                        .sum();
                sum += matching / (size * (size - 1) / 2);
            }
        }
        tasks = pairable;
        figure = Figure.ratio(sum, (double) pairable, Estimate.NO_PAIRS);
    }

    long tasks() {
        return tasks;
    }

    Estimate estimate() {
        return new Estimate(
                figure,
                Estimate.Influence.ofCounts(
                        task -> task.total() < 2 ? 0 : (task.agreement() - requireNonNull(figure.value())) / tasks));
    }

    /** (observed - chance) / (1 - chance): the form that S, pi, AC1 and the kappas of a group share. */
    Estimate beyond(Chance chance) {
        Double observed = figure.value();
        if (observed == null) {
            return estimate();
        }
        double room = 1 - chance.agreement();
        if (!(room > 0)) {
            return Estimate.undefined(Estimate.NO_VARIETY);
        }
        double value = (observed - chance.agreement()) / room;
        return new Estimate(Figure.of(value), answers -> {
            IntToDoubleFunction onObserved = estimate().influence().of(answers);
            IntToDoubleFunction onChance = chance.influence().of(answers);
            return task -> (onObserved.applyAsDouble(task) - (1 - value) * onChance.applyAsDouble(task)) / room;
        });
    }
}
