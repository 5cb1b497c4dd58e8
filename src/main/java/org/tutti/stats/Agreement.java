package org.tutti.stats;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.tutti.stats.AgreementTally.Count;
import org.tutti.stats.AgreementTally.Stratum;

/** Observed agreement, Fleiss' kappa and Krippendorff's alpha, from a tally. */
public final class Agreement {

    private static final String NO_PAIRS = "no task has two answers yet";
    private static final String ONE_LABEL = "every answer gives the same label, so chance explains all the agreement";

    private Agreement() {}

    public static Map<String, Figure> of(List<Stratum> strata, int labels) {
        double[] shares = new double[labels];
        double[] margins = new double[labels];
        double tasks = 0;
        double pairable = 0;
        double agreeing = 0;
        double disagreeing = 0;
        for (Stratum stratum : strata) {
            double m = stratum.answersPerTask();
            tasks += (double) stratum.tasks();
            pairable += m > 1 ? (double) stratum.tasks() : 0;
            for (Count label : stratum.labels()) {
                shares[label.first()] += label.count() / m;
                margins[label.first()] += m > 1 ? (double) label.count() : 0;
            }
            for (Count pair : stratum.pairs()) {
                if (pair.first() == pair.second()) {
                    agreeing += 2 * pair.count() / (m * (m - 1));
                } else {
                    disagreeing += 2 * pair.count() / (m - 1);
                }
            }
        }
        double chance = DoubleStream.of(shares).map(s -> s * s).sum() / (tasks * tasks);
        double n = DoubleStream.of(margins).sum();
        double expected = n * n - DoubleStream.of(margins).map(s -> s * s).sum();
        Map<String, Figure> figures = new LinkedHashMap<>();
        String reason = pairable == 0 ? NO_PAIRS : ONE_LABEL;
        figures.put("observed_agreement", Figure.ratio(agreeing, pairable, NO_PAIRS));
        figures.put(
                "fleiss_kappa",
                pairable == 0
                        ? Figure.undefined(reason)
                        : Figure.ratio(agreeing / pairable - chance, 1 - chance, reason));
        figures.put("alpha_nominal", Figure.ratio(expected - disagreeing * (n - 1), expected, reason));
        return figures;
    }
}
