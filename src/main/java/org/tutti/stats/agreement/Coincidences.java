package org.tutti.stats.agreement;

import com.carrotsearch.hppc.IntDoubleHashMap;
import com.carrotsearch.hppc.LongDoubleHashMap;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.tutti.stats.Answers;

/**
 * Krippendorff's coincidence matrix: each answer to a task with m answers is paired with the other m - 1, and each pair
 * weighs 1/(m - 1). It is symmetric, so only the cells with {@code first <= second} are held.
 */
public final class Coincidences {
    public record Cell(int first, int second, double weight) {}

    private final LongDoubleHashMap weights = new LongDoubleHashMap();
    private final IntDoubleHashMap margins = new IntDoubleHashMap();
    private double total;

    public Coincidences(List<TaskTally.Stratum> strata) {
        for (TaskTally.Stratum stratum : strata) {
            if (stratum.answersPerTask() > 1) {
                total += (double) stratum.answersPerTask() * stratum.tasks();
                stratum.labels().forEach(label -> margins.addTo(label.first(), (double) label.count()));
                for (Count pair : stratum.pairs()) {
                    double ordered = pair.first() == pair.second() ? 2.0 * pair.count() : (double) pair.count();
                    weights.addTo(Count.key(pair.first(), pair.second()), ordered / (stratum.answersPerTask() - 1));
                }
            }
        }
    }

    public static Coincidences of(Answers answers) {
        return new Coincidences(TaskTally.strataOf(answers));
    }

    public double at(int first, int second) {
        return weights.get(Count.key(Math.min(first, second), Math.max(first, second)));
    }

    /** The cells in which two different labels meet, each pair once. */
    public Stream<Cell> confusions() {
        return LongStream.of(weights.keys().toArray())
                .sorted()
                .mapToObj(key -> new Cell((int) (key >>> Integer.SIZE), (int) key, weights.get(key)))
                .filter(cell -> cell.first != cell.second);
    }

    /** How many answers to pairable tasks gave a label. */
    public double margin(int label) {
        return margins.get(label);
    }

    IntDoubleHashMap margins() {
        return margins;
    }

    public double total() {
        return total;
    }
}
