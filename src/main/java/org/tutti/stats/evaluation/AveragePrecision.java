package org.tutti.stats.evaluation;

import java.util.NavigableMap;
import java.util.TreeMap;
import org.tutti.stats.Figure;

/** The area under a ranking's precision-recall curve. Tied scores are one block, so that their order cannot matter. */
public final class AveragePrecision {
    private final NavigableMap<Double, int[]> hitsAndAllByScore = new TreeMap<>();

    public void add(double score, boolean hit) {
        int[] block = hitsAndAllByScore.computeIfAbsent(score + 0.0, first -> new int[2]);
        block[0] += hit ? 1 : 0;
        block[1]++;
    }

    public Figure figure() {
        double area = 0;
        int hits = 0;
        int ranked = 0;
        for (int[] block : hitsAndAllByScore.descendingMap().values()) {
            hits += block[0];
            ranked += block[1];
            area += (double) block[0] * hits / ranked;
        }
        return Figure.ratio(area, hits, "the reference never gives this label");
    }
}
