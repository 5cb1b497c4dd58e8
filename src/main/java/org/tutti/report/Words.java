package org.tutti.report;

import java.util.Locale;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.tutti.stats.Figure;
import org.tutti.stats.Interval;

/** How reports write measures and numbers. */
final class Words {
    private static final Map<String, String> MEASURES = Map.of(
            "observed_agreement", "Observed agreement",
            "bennett_s", "Bennett's S",
            "scott_pi", "Scott's pi",
            "fleiss_kappa", "Fleiss' kappa",
            "gwet_ac1", "Gwet's AC1",
            "conger_kappa", "Conger's kappa",
            "light_kappa", "Light's kappa",
            "cohen_kappa", "Cohen's kappa",
            "alpha_masi", "Krippendorff's alpha (MASI)",
            "alpha_jaccard", "Krippendorff's alpha (Jaccard)");

    private Words() {}

    static String measure(String key) {
        String distance = StringUtils.substringAfterLast(key, "_");
        return MEASURES.getOrDefault(
                key, (key.startsWith("alpha") ? "Krippendorff's alpha" : "Weighted kappa") + " (" + distance + ")");
    }

    static String fixed(double value) {
        return String.format(Locale.ROOT, "%.3f", value).replace("-0.000", "0.000");
    }

    static String fixed(Figure figure) {
        return figure.value() == null ? "–" : fixed(figure.value());
    }

    static String interval(Figure figure) {
        Interval interval = figure.interval();
        return interval == null ? "" : fixed(interval.low()) + " to " + fixed(interval.high());
    }

    static String percent(double share) {
        return String.format(
                Locale.ROOT,
                (share > 0.99 && share < 1) || (share > 0 && share < 0.01) ? "%.1f%%" : "%.0f%%",
                100 * share);
    }

    static String grouped(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    static String count(long number, String one, String many) {
        return grouped(number) + " " + (number == 1 ? one : many);
    }
}
