package org.tutti.stats.agreement;

import static java.util.Comparator.comparingLong;

import com.carrotsearch.hppc.LongLongHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Every pair's table, kept up as answers come and go. Its size is the square of the team's, so it is for small teams. */
public final class PairTally {
    private record Pair(long first, long second) {}

    private final Map<Pair, LongLongHashMap> tables =
            new TreeMap<>(comparingLong(Pair::first).thenComparingLong(Pair::second));

    public PairTally(List<PairTable> stored) {
        for (PairTable table : stored) {
            table.cells()
                    .forEach(cell -> cells(table.first(), table.second())
                            .put(Count.key(cell.first(), cell.second()), cell.count()));
        }
    }

    /** Takes each person's label for one task. */
    public void add(Map<Long, Integer> task) {
        apply(task, 1);
    }

    public void remove(Map<Long, Integer> task) {
        apply(task, -1);
    }

    public List<PairTable> tables() {
        return tables.entrySet().stream()
                .map(pair -> new PairTable(pair.getKey().first, pair.getKey().second, Count.listOf(pair.getValue())))
                .filter(table -> !table.cells().isEmpty())
                .toList();
    }

    private void apply(Map<Long, Integer> task, int sign) {
        task.forEach((first, a) -> task.forEach((second, b) -> {
            if (first < second) {
                cells(first, second).addTo(Count.key(a, b), sign);
            }
        }));
    }

    private LongLongHashMap cells(long first, long second) {
        return tables.computeIfAbsent(new Pair(first, second), pair -> new LongLongHashMap());
    }
}
