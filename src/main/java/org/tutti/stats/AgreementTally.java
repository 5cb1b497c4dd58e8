package org.tutti.stats;

import com.carrotsearch.hppc.LongLongHashMap;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.LongStream;

/**
 * The sufficient statistics of agreement: all that the measures need to know of any number of tasks.
 *
 * <p>Tasks are grouped by how many answers they have, which keeps every sum a whole number. So a task can be taken out
 * and put back, any number of times and in any order, without the drift that running sums of fractions would have.
 */
public final class AgreementTally {

    /** How often a label was given ({@code first == second}), or two answers to a task paired two labels. */
    public record Count(int first, int second, long count) {}

    /**
     * The tasks that have the same number of answers.
     *
     * @param pairs unordered pairs of answers to one task, by their labels, with {@code first <= second}
     */
    public record Stratum(int answersPerTask, long tasks, List<Count> labels, List<Count> pairs) {}

    private final SortedMap<Integer, Sums> byAnswersPerTask = new TreeMap<>();

    public static AgreementTally of(List<Stratum> strata) {
        AgreementTally tally = new AgreementTally();
        for (Stratum stratum : strata) {
            Sums sums = tally.sums(stratum.answersPerTask());
            sums.tasks = stratum.tasks();
            stratum.labels().forEach(label -> sums.labels.put(key(label.first(), label.second()), label.count()));
            stratum.pairs().forEach(pair -> sums.pairs.put(key(pair.first(), pair.second()), pair.count()));
        }
        return tally;
    }

    public void add(Distribution task) {
        apply(task, 1);
    }

    public void remove(Distribution task) {
        apply(task, -1);
    }

    /** The whole state, in a canonical order: equal tallies give equal lists. */
    public List<Stratum> strata() {
        return byAnswersPerTask.entrySet().stream()
                .filter(entry -> entry.getValue().tasks != 0)
                .map(entry -> new Stratum(
                        entry.getKey(),
                        entry.getValue().tasks,
                        counts(entry.getValue().labels),
                        counts(entry.getValue().pairs)))
                .toList();
    }

    private void apply(Distribution task, int sign) {
        if (task.total() == 0) {
            return;
        }
        Sums sums = sums(task.total());
        sums.tasks += sign;
        for (int i = 0; i < task.distinct(); i++) {
            int label = task.labelAt(i);
            long count = task.countAt(i);
            sums.labels.addTo(key(label, label), sign * count);
            sums.pairs.addTo(key(label, label), sign * count * (count - 1) / 2);
            for (int j = i + 1; j < task.distinct(); j++) {
                sums.pairs.addTo(key(label, task.labelAt(j)), sign * count * task.countAt(j));
            }
        }
    }

    private Sums sums(int answersPerTask) {
        return byAnswersPerTask.computeIfAbsent(answersPerTask, unused -> new Sums());
    }

    private static long key(int first, int second) {
        return ((long) first << Integer.SIZE) | second;
    }

    private static List<Count> counts(LongLongHashMap sums) {
        return LongStream.of(sums.keys().toArray())
                .filter(key -> sums.get(key) != 0)
                .sorted()
                .mapToObj(key -> new Count((int) (key >>> Integer.SIZE), (int) key, sums.get(key)))
                .toList();
    }

    private static final class Sums {
        long tasks;
        final LongLongHashMap labels = new LongLongHashMap();
        final LongLongHashMap pairs = new LongLongHashMap();
    }
}
