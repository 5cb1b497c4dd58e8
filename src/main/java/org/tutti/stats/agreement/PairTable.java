package org.tutti.stats.agreement;

import com.carrotsearch.hppc.IntDoubleHashMap;
import java.util.List;
import java.util.function.ToIntFunction;

/** Two people's labels on the tasks that both answered: their confusion matrix, without its empty cells. */
public record PairTable(long first, long second, List<Count> cells) {
    public long tasks() {
        long tasks = 0;
        for (Count cell : cells) {
            tasks += cell.count();
        }
        return tasks;
    }

    public double observed() {
        return (double) cells.stream()
                        .filter(cell -> cell.first() == cell.second())
                        .mapToLong(Count::count)
                        .sum()
                / tasks();
    }

    /** How often one of the two gave each label. */
    public IntDoubleHashMap margin(ToIntFunction<Count> side) {
        IntDoubleHashMap margin = new IntDoubleHashMap();
        cells.forEach(cell -> margin.addTo(side.applyAsInt(cell), (double) cell.count()));
        return margin;
    }
}
