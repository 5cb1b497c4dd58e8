package org.tutti.stats.agreement;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongLongHashMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tutti.stats.Answers;

/** Finds the pairs of people who share tasks, one person at a time, so that a crowd's millions of pairs need no memory. */
public final class Pairs {
    /** Pairs of answers to one task. They grow as the square of the overlap; this many take a few seconds. */
    private static final long MOST_COMPARISONS = 500_000_000;

    private final Answers answers;
    private final int fewestTasks;

    /** The first answer of each task, and the end. It stays in the processor's cache, as arrays by task would not. */
    private final BitSet firsts = new BitSet();

    /** For each partner of the person at hand: how many tasks they share, and the table, once that is wanted. */
    private final int[] shared;

    private final @Nullable LongLongHashMap[] cells;

    private Pairs(Answers answers, int fewestTasks) {
        this.answers = answers;
        this.fewestTasks = fewestTasks;
        IntStream.rangeClosed(0, answers.tasks()).map(answers::start).forEach(firsts::set);
        this.shared = new int[answers.people()];
        this.cells = new LongLongHashMap[answers.people()];
    }

    public static boolean areAffordable(Answers answers) {
        return answers.pairable()
                        .mapToLong(task -> answers.distribution(task).total())
                        .map(size -> size * size / 2)
                        .sum()
                <= MOST_COMPARISONS;
    }

    /** Lazily, so that a caller who has seen enough pays for no more. */
    public static Stream<PairTable> sharing(int fewestTasks, Answers answers) {
        Pairs pairs = new Pairs(answers, fewestTasks);
        return IntStream.range(0, answers.people()).boxed().flatMap(person -> pairs.withLaterPeople(person).stream());
    }

    private List<PairTable> withLaterPeople(int person) {
        int[] own = answers.answersBy(person);
        if (own.length < fewestTasks) {
            return List.of();
        }
        IntArrayList partners = new IntArrayList();
        for (int answer : own) {
            for (int other = firsts.previousSetBit(answer), end = firsts.nextSetBit(answer + 1); other < end; other++) {
                int partner = answers.person(other);
                if (partner > person && shared[partner]++ == 0) {
                    partners.add(partner);
                }
            }
        }
        IntArrayList wanted = new IntArrayList();
        for (int i = 0; i < partners.size(); i++) {
            int partner = partners.get(i);
            if (shared[partner] >= fewestTasks) {
                wanted.add(partner);
                cells[partner] = new LongLongHashMap();
            }
            shared[partner] = 0;
        }
        return wanted.isEmpty() ? List.of() : tables(person, own, wanted.toArray());
    }

    private List<PairTable> tables(int person, int[] own, int[] partners) {
        for (int answer : own) {
            for (int other = firsts.previousSetBit(answer), end = firsts.nextSetBit(answer + 1); other < end; other++) {
                LongLongHashMap table = cells[answers.person(other)];
                if (table != null) {
                    table.addTo(Count.key(answers.label(answer), answers.label(other)), 1);
                }
            }
        }
        List<PairTable> tables = new ArrayList<>();
        for (int partner : partners) {
            tables.add(new PairTable(person, partner, Count.listOf(requireNonNull(cells[partner]))));
            cells[partner] = null;
        }
        return tables;
    }
}
