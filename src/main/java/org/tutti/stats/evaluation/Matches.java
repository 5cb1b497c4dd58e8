package org.tutti.stats.evaluation;

import com.carrotsearch.hppc.IntDoubleHashMap;
import java.util.Collection;
import java.util.stream.IntStream;
import org.tutti.stats.Figure;

/** Hits and misses by label. A tie among predictions is shared out, so the counts are fractions. */
final class Matches {
    private final IntDoubleHashMap hits = new IntDoubleHashMap();
    private final IntDoubleHashMap predicted = new IntDoubleHashMap();
    private final IntDoubleHashMap actual = new IntDoubleHashMap();

    void add(Collection<Integer> right, Collection<Integer> said, double weight) {
        right.forEach(label -> actual.addTo(label, 1));
        for (int label : said) {
            predicted.addTo(label, weight);
            hits.addTo(label, right.contains(label) ? weight : 0);
        }
    }

    IntStream labels() {
        return IntStream.concat(
                        IntStream.of(actual.keys().toArray()),
                        IntStream.of(predicted.keys().toArray()))
                .distinct()
                .sorted();
    }

    long support(int label) {
        return Math.round(actual.get(label));
    }

    Figure precision(int label) {
        return Figure.ratio(hits.get(label), predicted.get(label), "the system never gives this label");
    }

    Figure recall(int label) {
        return Figure.ratio(hits.get(label), actual.get(label), "the reference never gives this label");
    }

    double f1(int label) {
        return 2 * hits.get(label) / (predicted.get(label) + actual.get(label));
    }

    Figure macroF1() {
        return Figure.ratio(labels().mapToDouble(this::f1).sum(), (double) labels().count(), Means.NO_ITEMS);
    }

    Figure microF1() {
        return Figure.ratio(
                2 * labels().mapToDouble(hits::get).sum(),
                labels().mapToDouble(label -> predicted.get(label) + actual.get(label))
                        .sum(),
                Means.NO_ITEMS);
    }
}
