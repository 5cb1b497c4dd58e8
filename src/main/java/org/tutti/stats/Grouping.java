package org.tutti.stats;

import java.util.function.IntUnaryOperator;

/** The positions of a list, sorted by a small key and otherwise kept in order. */
public final class Grouping {
    private final int[] starts;
    private final int[] positions;

    public Grouping(int size, int keys, IntUnaryOperator keyOf) {
        starts = new int[keys + 1];
        for (int position = 0; position < size; position++) {
            starts[keyOf.applyAsInt(position) + 1]++;
        }
        for (int key = 0; key < keys; key++) {
            starts[key + 1] += starts[key];
        }
        positions = new int[size];
        int[] next = starts.clone();
        for (int position = 0; position < size; position++) {
            positions[next[keyOf.applyAsInt(position)]++] = position;
        }
    }

    public int start(int key) {
        return starts[key];
    }

    public int end(int key) {
        return starts[key + 1];
    }

    /** The position that comes at this place once sorted. */
    public int at(int place) {
        return positions[place];
    }

    /** Another list of the same length, in this order. */
    public int[] sorted(int[] values) {
        int[] sorted = new int[positions.length];
        for (int place = 0; place < sorted.length; place++) {
            sorted[place] = values[positions[place]];
        }
        return sorted;
    }
}
