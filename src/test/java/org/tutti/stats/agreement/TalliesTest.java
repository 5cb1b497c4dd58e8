package org.tutti.stats.agreement;

import static java.util.stream.Collectors.toCollection;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.lang3.StringUtils;
import org.tutti.stats.Answers;
import org.tutti.stats.Distribution;
import org.tutti.stats.Figure;
import org.tutti.stats.Tagset;
import org.tutti.testing.Studies;
import org.tutti.testing.Studies.Given;

class TalliesTest {
    private static final int LABELS = 4;

    private final Map<Integer, Map<Long, Integer>> tasks = new HashMap<>();

    @Property(seed = "2", tries = 200)
    void incrementalEqualsFromScratchAfterAnswersAreAddedRevisedAndSetAside(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 6) int people,
            @ForAll @IntRange(max = 300) int changes) {
        Random random = new Random(seed);
        tasks.clear();
        List<TaskTally.Stratum> strata = List.of();
        ShareTally.Sums sums = ShareTally.Sums.EMPTY;
        List<PairTable> tables = List.of();

        for (int change = 0; change < changes; change++) {
            TaskTally tally = TaskTally.of(strata);
            ShareTally shares = new ShareTally(sums);
            PairTally pairs = new PairTally(tables);
            Map<Long, Integer> task = tasks.computeIfAbsent(random.nextInt(20), first -> new HashMap<>());
            long person = random.nextInt(people);
            tally.remove(Distribution.of(task.values()));
            shares.remove(labelsOf(person));
            pairs.remove(task);
            task.compute(person, (who, before) -> random.nextInt(4) == 0 ? null : random.nextInt(LABELS));
            tally.add(Distribution.of(task.values()));
            shares.add(labelsOf(person));
            pairs.add(task);
            strata = tally.strata();
            sums = shares.sums();
            tables = pairs.tables();
        }

        List<Given> left = new ArrayList<>();
        tasks.forEach((task, answers) ->
                answers.forEach((person, label) -> left.add(new Given("t" + task, "p" + person, label))));
        assertSame(
                new Agreement(Studies.numbers(LABELS), strata, Optional.of(sums), Optional.of(tables::stream))
                        .figures(),
                Agreement.of(Studies.of(left, Studies.numbers(LABELS))).figures());
    }

    @Property(seed = "3", tries = 200)
    void orderAndNamesChangeNothing(@ForAll long seed, @ForAll @IntRange(min = 2, max = 6) int people) {
        Random random = new Random(seed);
        List<Given> given =
                Studies.crowd(random, 30, LABELS, 0.7, random.doubles(people).toArray());
        List<Given> renamed = given.stream()
                .map(answer -> new Given(
                        "x" + answer.item(), StringUtils.reverse(answer.person()), LABELS - 1 - answer.label()))
                .collect(toCollection(ArrayList::new));
        Collections.shuffle(renamed, random);
        Tagset tagset = Tagset.nominal(List.of("a", "b", "c", "d"));
        Answers before = Studies.of(given, tagset);
        Answers after = Studies.of(renamed, tagset);

        assertSame(
                Agreement.of(after).figuresWithIntervals(after),
                Agreement.of(before).figuresWithIntervals(before));
    }

    private Distribution labelsOf(long person) {
        return Distribution.of(tasks.values().stream()
                .map(task -> task.get(person))
                .filter(Objects::nonNull)
                .toList());
    }

    private static void assertSame(Map<String, Figure> actual, Map<String, Figure> expected) {
        assertThat(actual)
                .usingRecursiveComparison()
                .withEqualsForType((a, b) -> Math.abs(a - b) < 1e-9, Double.class)
                .isEqualTo(expected);
    }
}
