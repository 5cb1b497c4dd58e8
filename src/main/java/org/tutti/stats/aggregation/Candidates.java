package org.tutti.stats.aggregation;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.tutti.stats.Answers;
import org.tutti.stats.Distribution;
import org.tutti.stats.Grouping;

/**
 * The labels that each task could have, laid end to end as slots, and each person's answers in a row.
 *
 * <p>With a small tagset, every label is a candidate. With a large one, only those that someone gave are, and one more
 * slot stands for all the rest, so that the work grows with the answers and not with the tagset. An answer to gold
 * follows the real tasks, as a task whose only candidate is the right label.
 */
final class Candidates {
    private static final int MOST_LABELS_LISTED = 10;

    final Answers answers;

    /** How many labels there are. As a slot's label, this number means "one that nobody gave". */
    final int labels;

    /** Real tasks and checks together. */
    final int tasks;

    /** By task, with one more at the end: its first slot. */
    final int[] start;

    /** The most slots that a task has. */
    final int widest;

    /** By slot. */
    final int[] label;

    /** By person, with one more at the end: their first place in the next two arrays. */
    final int[] from;

    final int[] task;
    final int[] given;

    /** Each label's share of all answers, never 0. */
    final double[] baseRate;

    Candidates(Answers answers) {
        this.answers = answers;
        labels = answers.tagset().size();
        List<Answers.Check> checks = answers.checks();
        tasks = answers.tasks() + checks.size();
        start = new int[tasks + 1];
        IntArrayList slots = new IntArrayList();
        for (int t = 0; t < tasks; t++) {
            if (t < answers.tasks()) {
                list(answers.distribution(t), slots);
            } else {
                slots.add(check(t).right());
            }
            start[t + 1] = slots.size();
        }
        label = slots.toArray();
        widest = IntStream.range(0, tasks)
                .map(t -> start[t + 1] - start[t])
                .max()
                .orElse(0);

        int real = answers.size();
        Grouping byPerson = new Grouping(
                real + checks.size(),
                answers.people(),
                n -> n < real ? answers.person(n) : checks.get(n - real).person());
        from = IntStream.concat(
                        IntStream.of(0), IntStream.range(0, answers.people()).map(byPerson::end))
                .toArray();
        task = new int[real + checks.size()];
        given = new int[task.length];
        for (int place = 0; place < task.length; place++) {
            int n = byPerson.at(place);
            task[place] = n < real ? answers.task(n) : answers.tasks() + n - real;
            given[place] = n < real ? answers.label(n) : checks.get(n - real).given();
        }

        int[] counts = answers.labelCounts();
        baseRate = new double[labels + 1];
        Arrays.setAll(baseRate, l -> l == labels ? 0 : (counts[l] + 1.0) / (real + labels));
    }

    int people() {
        return from.length - 1;
    }

    Distribution votes(int t) {
        return t < answers.tasks() ? answers.distribution(t) : Distribution.of(check(t).given());
    }

    /** By slot: the share of the task's answers that gave it. A check's one slot has it all. */
    double[] voteShares() {
        double[] shares = new double[label.length];
        Arrays.fill(shares, 1);
        for (int t = 0; t < answers.tasks(); t++) {
            Distribution votes = answers.distribution(t);
            for (int slot = start[t]; slot < start[t + 1]; slot++) {
                shares[slot] = (double) votes.countOf(label[slot]) / votes.total();
            }
        }
        return shares;
    }

    private Answers.Check check(int t) {
        return answers.checks().get(t - answers.tasks());
    }

    private void list(Distribution votes, IntArrayList slots) {
        boolean all = labels <= MOST_LABELS_LISTED;
        for (int i = 0; i < (all ? labels : votes.distinct()); i++) {
            slots.add(all ? i : votes.labelAt(i));
        }
        if (!all && votes.distinct() < labels) {
            slots.add(labels);
        }
    }
}
