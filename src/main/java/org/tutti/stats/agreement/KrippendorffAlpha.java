package org.tutti.stats.agreement;

import java.util.function.IntToDoubleFunction;
import org.tutti.stats.Figure;

/** Krippendorff (2011): 1 - the disagreement within tasks / that among all answers, for any distance and any gaps. */
final class KrippendorffAlpha {
    private KrippendorffAlpha() {}

    static Estimate of(Coincidences coincidences, Distance distance) {
        double total = coincidences.total();
        if (total == 0) {
            return Estimate.undefined(Estimate.NO_PAIRS);
        }
        if (!distance.isAffordable(coincidences.margins().size())) {
            return Estimate.undefined(Estimate.TOO_MANY_LABELS);
        }
        IntToDoubleFunction toAll = distance.toAll(coincidences.margins());
        double within = 2
                * coincidences
                        .confusions()
                        .mapToDouble(cell -> cell.weight() * distance.between(cell.first(), cell.second()))
                        .sum();
        double among = Weights.sum(coincidences.margins(), toAll);
        if (among == 0) {
            return Estimate.undefined(Estimate.NO_VARIETY);
        }
        double ratio = within * (total - 1) / among;
        return new Estimate(Figure.of(1 - ratio), Estimate.Influence.ofCounts(task -> {
            double size = task.total();
            if (size < 2) {
                return 0;
            }
            double ownWithin =
                    size * size * task.mean(first -> task.mean(second -> distance.between(first, second))) / (size - 1);
            return ratio * size * (2 * task.mean(toAll) / among - 1 / total) - ownWithin * (total - 1) / among;
        }));
    }
}
