package org.tutti.stats;

import com.carrotsearch.hppc.BitMixer;
import java.util.Arrays;
import java.util.Collection;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The answers to one task, or those of one person. Holds only the labels that were used, in ascending order. */
public final class Distribution {

    private final int[] labels;
    private final int[] counts;
    private final int total;
    private final int hash;

    private Distribution(int[] labels, int[] counts, int total) {
        this.labels = labels;
        this.counts = counts;
        this.total = total;
        int mixed = 0;
        for (int i = 0; i < labels.length; i++) {
            mixed = BitMixer.mix(BitMixer.mix(mixed + labels[i]) + counts[i]);
        }
        this.hash = mixed;
    }

    /** From the label of each answer. */
    public static Distribution of(int... answers) {
        int[] labels = answers.clone();
        Arrays.sort(labels);
        int[] counts = new int[labels.length];
        int distinct = 0;
        for (int label : labels) {
            if (distinct == 0 || labels[distinct - 1] != label) {
                labels[distinct++] = label;
            }
            counts[distinct - 1]++;
        }
        return new Distribution(Arrays.copyOf(labels, distinct), Arrays.copyOf(counts, distinct), answers.length);
    }

    public static Distribution of(Collection<Integer> answers) {
        return of(answers.stream().mapToInt(Integer::intValue).toArray());
    }

    /** From the number of answers for each label. */
    public static Distribution ofCounts(int[] byLabel) {
        int[] labels = IntStream.range(0, byLabel.length)
                .filter(label -> byLabel[label] > 0)
                .toArray();
        return new Distribution(
                labels,
                IntStream.of(labels).map(label -> byLabel[label]).toArray(),
                IntStream.of(byLabel).sum());
    }

    public int total() {
        return total;
    }

    /** How many different labels were given. */
    public int distinct() {
        return labels.length;
    }

    public int labelAt(int index) {
        return labels[index];
    }

    public int countAt(int index) {
        return counts[index];
    }

    public int countOf(int label) {
        int index = Arrays.binarySearch(labels, label);
        return index < 0 ? 0 : counts[index];
    }

    public double shareAt(int index) {
        return (double) counts[index] / total;
    }

    public int[] labels() {
        return labels.clone();
    }

    public int topCount() {
        return Arrays.stream(counts).max().orElse(0);
    }

    /** The mean, over the answers, of something that depends on the label. */
    public double mean(IntToDoubleFunction ofLabel) {
        double sum = 0;
        for (int i = 0; i < labels.length; i++) {
            sum += counts[i] * ofLabel.applyAsDouble(labels[i]);
        }
        return sum / total;
    }

    /** The share of the pairs of answers that match. */
    public double agreement() {
        return mean(label -> countOf(label) - 1) / (total - 1);
    }

    /** How many pairs of an answer here and one there have the same label. */
    public long matchesWith(Distribution other) {
        long matches = 0;
        for (int i = 0; i < labels.length; i++) {
            matches += (long) counts[i] * other.countOf(labels[i]);
        }
        return matches;
    }

    public double entropyBits() {
        return mean(label -> Math.log((double) total / countOf(label))) / Math.log(2);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Distribution that
                && hash == that.hash
                && Arrays.equals(labels, that.labels)
                && Arrays.equals(counts, that.counts);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
