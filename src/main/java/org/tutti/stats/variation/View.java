package org.tutti.stats.variation;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.tutti.input.Worded;
import org.tutti.stats.Distribution;

/**
 * A distribution read as labels, after Jiang and de Marneffe (2022). A top share of 80% or more gives that label. One
 * under 60% makes the task complicated, with every label above 20%. In between, it is undecided.
 */
public record View(Kind kind, List<Integer> labels) {
    public enum Kind implements Worded {
        SINGLE,
        COMPLICATED,
        UNDECIDED
    }

    private static final double SINGLE_FROM = 0.8;
    private static final double COMPLICATED_UNDER = 0.6;
    public static final double SUPPORTED_ABOVE = 0.2;

    public static View of(Distribution task) {
        return of(task.labels(), label -> (double) task.countOf(label) / task.total());
    }

    public static View of(int[] labels, IntToDoubleFunction share) {
        double top = IntStream.of(labels).mapToDouble(share).max().orElse(0);
        if (top >= COMPLICATED_UNDER && top < SINGLE_FROM) {
            return new View(Kind.UNDECIDED, List.of());
        }
        List<Integer> supported = IntStream.of(labels)
                .filter(label -> share.applyAsDouble(label) > SUPPORTED_ABOVE)
                .boxed()
                .toList();
        return new View(top >= SINGLE_FROM ? Kind.SINGLE : Kind.COMPLICATED, supported);
    }

    /** Strictly above 80%, as that paper counts it. */
    public static boolean converges(Distribution task) {
        return (double) task.topCount() / task.total() > SINGLE_FROM;
    }
}
