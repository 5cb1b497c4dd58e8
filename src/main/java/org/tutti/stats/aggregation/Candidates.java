package org.tutti.stats.aggregation;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.tutti.stats.Answers;
import org.tutti.stats.Distribution;

/**
 * The labels that each task could have, laid end to end as slots, beside the task's answers.
 *
 * <p>With a small tagset, every label is a candidate. With a large one, only those that someone gave are, and one more
 * slot stands for all the rest, so that the work grows with the answers and not with the tagset. An answer to gold
 * follows the real tasks, as a task whose only candidate is the right label.
 */
final class Candidates {
    static final int MOST_LABELS_LISTED = 10;

    final Answers answers;

    /** How many labels there are. As a slot's label, this number means "one that nobody gave". */
    final int labels;

    /** Real tasks and checks together. */
    final int tasks;

    private final int realTasks;

    /** The most slots that a task has. */
    final int widest;

    /** By task, with one more at the end. */
    final int[] firstSlot;

    final int[] firstAnswer;

    /** By slot. */
    final int[] label;

    /** By answer. */
    final int[] person;

    final int[] given;

    /** By person: their answers, checks included. */
    final int[] activity;

    /** By label: its share of all answers, never 0. */
    final double[] baseRate;

    Candidates(Answers answers) {
        this.answers = answers;
        labels = answers.tagset().size();
        List<Answers.Check> checks = answers.checks();
        realTasks = answers.tasks();
        tasks = realTasks + checks.size();
        firstSlot = new int[tasks + 1];
        firstAnswer = new int[tasks + 1];
        IntArrayList slots = new IntArrayList(listsEveryLabel() ? tasks * labels : tasks);
        for (int task = 0; task < tasks; task++) {
            boolean real = task < answers.tasks();
            if (real) {
                list(answers.distribution(task), slots);
            } else {
                slots.add(checks.get(task - answers.tasks()).right());
            }
            firstSlot[task + 1] = slots.size();
            firstAnswer[task + 1] = real ? answers.end(task) : firstAnswer[task] + 1;
        }
        label = slots.toArray();
        widest = IntStream.range(0, tasks)
                .map(task -> firstSlot[task + 1] - firstSlot[task])
                .max()
                .orElse(0);

        int real = answers.size();
        person = new int[real + checks.size()];
        given = new int[person.length];
        activity = new int[answers.people()];
        for (int answer = 0; answer < person.length; answer++) {
            person[answer] = answer < real
                    ? answers.person(answer)
                    : checks.get(answer - real).person();
            given[answer] = answer < real
                    ? answers.label(answer)
                    : checks.get(answer - real).given();
            activity[person[answer]]++;
        }
        int[] counts = answers.labelCounts();
        baseRate = new double[labels + 1];
        Arrays.setAll(baseRate, each -> each == labels ? 0 : (counts[each] + 1.0) / (real + labels));
    }

    boolean listsEveryLabel() {
        return labels <= MOST_LABELS_LISTED;
    }

    int taskOf(int answer) {
        return answer < answers.size() ? answers.task(answer) : answers.tasks() + answer - answers.size();
    }

    /** Whether gold or another answer says anything of the answers to a task. */
    boolean isJudged(int task) {
        return task >= answers.tasks() || firstAnswer[task + 1] - firstAnswer[task] > 1;
    }

    /** Negative where the label is no candidate. */
    int slotOf(int task, int wanted) {
        if (listsEveryLabel() && task < realTasks) {
            return firstSlot[task] + wanted;
        }
        return Arrays.binarySearch(label, firstSlot[task], firstSlot[task + 1], wanted);
    }

    /** For an account in which all that matters is whether the answer is right. */
    void fillByMatch(int task, int answered, double ifRight, double ifWrong, double[] bySlot) {
        for (int slot = firstSlot[task]; slot < firstSlot[task + 1]; slot++) {
            bySlot[slot - firstSlot[task]] = label[slot] == answered ? ifRight : ifWrong;
        }
    }

    /** By slot: the share of the task's answers that gave it. A check's one slot has it all. */
    double[] voteShares() {
        double[] shares = new double[label.length];
        for (int task = 0; task < answers.tasks(); task++) {
            Distribution votes = answers.distribution(task);
            for (int i = 0; i < votes.distinct(); i++) {
                shares[slotOf(task, votes.labelAt(i))] = votes.shareAt(i);
            }
        }
        Arrays.fill(shares, firstSlot[answers.tasks()], shares.length, 1);
        return shares;
    }

    private void list(Distribution votes, IntArrayList slots) {
        for (int i = 0; i < (listsEveryLabel() ? labels : votes.distinct()); i++) {
            slots.add(listsEveryLabel() ? i : votes.labelAt(i));
        }
        if (!listsEveryLabel() && votes.distinct() < labels) {
            slots.add(labels);
        }
    }
}
