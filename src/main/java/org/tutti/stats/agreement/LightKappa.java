package org.tutti.stats.agreement;

import java.util.DoubleSummaryStatistics;
import java.util.stream.Stream;
import org.tutti.stats.Figure;

/** Light (1971): the mean of Cohen's kappa over the pairs of people who share a task. */
final class LightKappa {
    private LightKappa() {}

    static Estimate of(Stream<PairTable> pairs) {
        DoubleSummaryStatistics kappas = new DoubleSummaryStatistics();
        boolean defined = pairs.allMatch(pair -> {
            Double kappa = CohenKappa.of(pair).value();
            if (kappa != null) {
                kappas.accept(kappa);
            }
            return kappa != null;
        });
        return defined
                ? Estimate.withoutInterval(Figure.ratio(kappas.getSum(), (double) kappas.getCount(), Estimate.NO_PAIRS))
                : Estimate.undefined(
                        "some pair of people gave one and the same label on all the tasks that they share");
    }
}
