package org.tutti.stats.agreement;

import com.carrotsearch.hppc.LongLongHashMap;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.tutti.stats.Answers;
import org.tutti.stats.Distribution;

/**
 * The sufficient statistics of agreement: all that the measures need to know of any number of tasks.
 *
 * <p>Tasks are grouped by how many answers they have, which keeps every sum a whole number. So a task can be taken out
 * and put back, any number of times and in any order, without the drift that running sums of fractions would have.
 */
public final class TaskTally {

    /**
     * The tasks that have the same number of answers.
     *
     * @param labels how often each was given, with {@code first == second}
     * @param pairs unordered pairs of answers to one task, by their labels, with {@code first <= second}
     */
    public record Stratum(int answersPerTask, long tasks, List<Count> labels, List<Count> pairs) {}

    private final SortedMap<Integer, Sums> byAnswersPerTask = new TreeMap<>();

    public static TaskTally of(List<Stratum> strata) {
        TaskTally tally = new TaskTally();
        for (Stratum stratum : strata) {
            Sums sums = tally.sums(stratum.answersPerTask());
            sums.tasks = stratum.tasks();
            stratum.labels().forEach(label -> sums.labels.put(Count.key(label.first(), label.second()), label.count()));
            stratum.pairs().forEach(pair -> sums.pairs.put(Count.key(pair.first(), pair.second()), pair.count()));
        }
        return tally;
    }

    static List<Stratum> strataOf(Answers answers) {
        TaskTally tally = new TaskTally();
        answers.tasksByDistribution().forEach(tally::apply);
        return tally.strata();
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
                        Count.listOf(entry.getValue().labels),
                        Count.listOf(entry.getValue().pairs)))
                .toList();
    }

    private void apply(Distribution task, long times) {
        if (task.total() == 0) {
            return;
        }
        Sums sums = sums(task.total());
        sums.tasks += times;
        for (int i = 0; i < task.distinct(); i++) {
            int label = task.labelAt(i);
            long count = task.countAt(i);
            sums.labels.addTo(Count.key(label, label), times * count);
            sums.pairs.addTo(Count.key(label, label), times * count * (count - 1) / 2);
            for (int j = i + 1; j < task.distinct(); j++) {
                sums.pairs.addTo(Count.key(label, task.labelAt(j)), times * count * task.countAt(j));
            }
        }
    }

    private Sums sums(int answersPerTask) {
        return byAnswersPerTask.computeIfAbsent(answersPerTask, unused -> new Sums());
    }

    private static final class Sums {
        long tasks;
        final LongLongHashMap labels = new LongLongHashMap();
        final LongLongHashMap pairs = new LongLongHashMap();
    }
}
