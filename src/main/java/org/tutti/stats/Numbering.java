package org.tutti.stats;

import com.carrotsearch.hppc.ObjectIntHashMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Numbers names from 0, in the order in which they first come. */
public final class Numbering {
    private final ObjectIntHashMap<String> numbers = new ObjectIntHashMap<>();
    private final List<String> names = new ArrayList<>();

    private int last;

public int of(String name) {
        // Rows mostly come item by item, and comparing is faster than hashing.
 if (last < names.size() && names.get(last).equals(name)) { return last; }
 last = numbers.putOrAdd(name, names.size(), 0);
if (last == names.size()) { names.add(name); }
 return last;
}

public List<String> names() {
        return Collections.unmodifiableList(names);
    }
}
