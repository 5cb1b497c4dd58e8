package org.tutti.stats.evaluation;

import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.Map;
import org.tutti.stats.Figure;

/** Scores that are a mean over items, in the order in which they first came. */
final class Means {
    static final String NO_ITEMS = "the reference decides no item";

    private final Map<String, DoubleSummaryStatistics> byName = new LinkedHashMap<>();

    void add(String name, double value) {
        byName.computeIfAbsent(name, first -> new DoubleSummaryStatistics()).accept(value);
    }

    Figure of(String name) {
        DoubleSummaryStatistics values = byName.get(name);
        return values == null ? Figure.undefined(NO_ITEMS) : Figure.of(values.getAverage());
    }
}
