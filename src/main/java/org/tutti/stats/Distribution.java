package org.tutti.stats;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The counted answers to one task. Holds only the labels that were used, in ascending order. */
public final class Distribution {

    private final int[] labels;
    private final int[] counts;
    private final int total;

    private Distribution(int[] labels, int[] counts, int total) {
        this.labels = labels;
        this.counts = counts;
        this.total = total;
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

    /** The label given most often; none when there is a tie, or no answer. */
    public OptionalInt plurality() {
        int top = Arrays.stream(counts).max().orElse(0);
        int[] leaders =
                IntStream.range(0, counts.length).filter(i -> counts[i] == top).toArray();
        return leaders.length == 1 ? OptionalInt.of(labels[leaders[0]]) : OptionalInt.empty();
    }
}
