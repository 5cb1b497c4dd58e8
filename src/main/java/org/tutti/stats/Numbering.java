package org.tutti.stats;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers names from 0, in the order in which they first come. */
public final class Numbering {
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<String> names = new ArrayList<>();

    private int last;

    public int of(String name) {
        // Rows mostly come item by item, and comparing is faster than hashing.
        if (last < names.size() && names.get(last).equals(name)) {
            return last;
        }
        Integer known = numbers.get(name);
        last = known == null ? names.size() : known;
        if (known == null) {
            numbers.put(name, last);
            names.add(name);
        }
        return last;
    }

    public int size() {
        return names.size();
    }

    public List<String> names() {
        return Collections.unmodifiableList(names);
    }
}
