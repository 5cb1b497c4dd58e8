package org.tutti.stats.variation;

import org.jspecify.annotations.Nullable;
import org.tutti.stats.Distribution;
import org.tutti.stats.Tagset;

/**
 * Where the answers to a task lie on a scale. 13, 15, 15 and 9, 13, 21 have the same mean, and only this tells them apart.
 *
 * @param sd the sample standard deviation; null with one answer
 * @param polarisation 0 when all agree, and 1 when they split evenly between the ends of the scale
 */
public record Spread(
        double mean, @Nullable Double sd, @Nullable Double polarisation) {
    public static Spread of(Distribution task, Tagset tagset) {
        double mean = task.mean(tagset::value);
        if (task.total() < 2) {
            return new Spread(mean, null, null);
        }
        double variance = task.distinct() == 1 ? 0 : task.mean(label -> Math.pow(tagset.value(label) - mean, 2));
        double halfRange = tagset.range() / 2;
        return new Spread(
                mean,
                Math.sqrt(variance * task.total() / (task.total() - 1)),
                variance == 0 ? 0 : Math.sqrt(variance) / halfRange);
    }
}
