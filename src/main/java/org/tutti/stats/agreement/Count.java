package org.tutti.stats.agreement;

import com.carrotsearch.hppc.LongLongHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** How often two labels came together. */
public record Count(int first, int second, long count) {
    /** Both labels in one number, as the key of a map. */
    static long key(int first, int second) {
        return ((long) first << Integer.SIZE) | second;
    }

    /** Without zeros, and in a canonical order. */
    static List<Count> listOf(LongLongHashMap byKey) {
        long[] keys = byKey.keys().toArray();
        Arrays.sort(keys);
        List<Count> counts = new ArrayList<>(keys.length);
        for (long key : keys) {
            if (byKey.get(key) != 0) {
                counts.add(new Count((int) (key >>> Integer.SIZE), (int) key, byKey.get(key)));
            }
        }
        return counts;
    }
}
