package org.tutti.stats.agreement;

import com.carrotsearch.hppc.IntDoubleHashMap;
import java.util.function.IntToDoubleFunction;
import org.tutti.stats.Figure;

/** Cohen (1960, 1968): two people on the tasks that they share, against what their own shares would give by chance. */
public final class CohenKappa {
    private CohenKappa() {}

    public static Figure of(PairTable pair) {
        return weighted(pair, new Distance.Nominal()).figure();
    }

    static Estimate weighted(PairTable pair, Distance distance) {
        double tasks = (double) pair.tasks();
        IntDoubleHashMap firsts = pair.margin(Count::first);
        IntDoubleHashMap seconds = pair.margin(Count::second);
        if (!distance.isAffordable(firsts.size())) {
            return Estimate.undefined(Estimate.TOO_MANY_LABELS);
        }
        IntToDoubleFunction toFirsts = distance.toAll(firsts);
        IntToDoubleFunction toSeconds = distance.toAll(seconds);
        double observed = pair.cells().stream()
                        .mapToDouble(cell -> cell.count() * distance.between(cell.first(), cell.second()))
                        .sum()
                / tasks;
        double expected = Weights.sum(firsts, toSeconds) / (tasks * tasks);
        if (expected == 0) {
            return Estimate.undefined(Estimate.NO_VARIETY);
        }
        return new Estimate(Figure.of(1 - observed / expected), answers -> task -> {
            if (answers.distribution(task).total() < 2) {
                return 0;
            }
            int start = answers.start(task);
            int ofFirst = answers.person(start) == pair.first() ? 0 : 1;
            int first = answers.label(start + ofFirst);
            int second = answers.label(start + 1 - ofFirst);
            double onExpected =
                    (toSeconds.applyAsDouble(first) + toFirsts.applyAsDouble(second)) / tasks - 2 * expected;
            return (observed * onExpected / expected - (distance.between(first, second) - observed))
                    / (expected * tasks);
        });
    }
}
