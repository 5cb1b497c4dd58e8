package org.tutti.stats.aggregation;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tutti.stats.AnswerList;
import org.tutti.stats.Answers;
import org.tutti.testing.Studies;
import org.tutti.testing.Studies.Given;

class ModelTest {
    private static double accuracy(Model model, Answers answers) {
        Posteriors posteriors = model.fit(answers, Runnable::run);
        return IntStream.range(0, answers.tasks())
                .mapToDouble(task -> posteriors.best(task).orElse(-1)
                                == Integer.parseInt(answers.taskName(task))
                                        % answers.tagset().size()
                        ? 1
                        : 0)
                .average()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({"ENSEMBLE, 3", "DAWID_SKENE, 3", "MACE, 3", "ENSEMBLE, 40", "MACE, 40"})
    void aModelSeesThroughSpammers(Model model, int labels) {
        Answers answers = Studies.of(
                Studies.crowd(new Random(5), 2000, labels, 0.7, 0.9, 0.8, 0.7, 0, 0, 0, 0), Studies.numbers(labels));
        Posteriors posteriors = model.fit(answers, Runnable::run);
        Map<String, Double> skills = IntStream.range(0, answers.people())
                .boxed()
                .collect(toMap(
                        answers::personName, person -> posteriors.skill(person).value()));

        assertThat(accuracy(model, answers)).isGreaterThan(accuracy(Model.MAJORITY, answers) + 0.1);
        assertThat(skills.get("p0")).isGreaterThan(0.8);
        assertThat(skills.get("p6")).isCloseTo(1.0 / labels, within(0.1));
    }

    @Test
    void someoneWhoSwapsTwoLabelsShowsInTheirConfusionMatrix() {
        List<Given> given = Studies.crowd(new Random(6), 600, 3, 1, 0.9, 0.9, 0.9, 1).stream()
                .map(answer -> answer.person().equals("p3") && answer.label() < 2
                        ? new Given(answer.item(), "p3", 1 - answer.label())
                        : answer)
                .toList();

        Map<String, Map<String, Double>> confusion = Model.ENSEMBLE
                .fit(Studies.of(given, Studies.numbers(3)), Runnable::run)
                .confusions()
                .apply(3);

        assertThat(List.of(
                        confusion.get("0").get("1"),
                        confusion.get("1").get("0"),
                        confusion.get("2").get("2")))
                .allMatch(share -> share > 0.85);
    }

    @Test
    void goldDecidesBetweenTwoPeopleWhoAlwaysDiffer() {
        AnswerList list = new AnswerList();
        for (int task = 0; task < 20; task++) {
            list.add(Integer.toString(task), "careful", task % 2);
            list.add(Integer.toString(task), "careless", 1 - task % 2);
            list.addCheck("careful", task % 2, List.of(task % 2));
            list.addCheck("careless", task / 2 % 2, List.of(task % 2));
        }

        assertThat(accuracy(Model.ENSEMBLE, list.build(Studies.numbers(2), label -> label)))
                .isOne();
    }

    @Property(seed = "7", tries = 100)
    void posteriorsAreProbabilitiesThatNoOrderOrNameChanges(
            @ForAll long seed,
            @ForAll Model model,
            @ForAll @IntRange(min = 2, max = 14) int labels,
            @ForAll @IntRange(min = 1, max = 40) int people) {
        Random random = new Random(seed);
        List<Given> given = Studies.crowd(
                random, 25, labels, 0.8, random.doubles(people, 0.5, 1).toArray());
        List<Given> renamed = given.stream()
                .map(answer -> new Given("x" + answer.item(), "y" + answer.person(), labels - 1 - answer.label()))
                .collect(toCollection(ArrayList::new));
        Collections.shuffle(renamed, random);
        Answers before = Studies.of(given, Studies.numbers(labels));
        Answers after = Studies.of(renamed, Studies.numbers(labels));
        List<String> names =
                IntStream.range(0, after.tasks()).mapToObj(after::taskName).toList();

        Posteriors one = model.fit(before, Runnable::run);
        Posteriors other = model.fit(after, Runnable::run);

        for (int task = 0; task < before.tasks(); task++) {
            double total = 0;
            for (int label = 0; label < labels; label++) {
                total += one.of(task, label);
                assertThat(other.of(names.indexOf("x" + before.taskName(task)), labels - 1 - label))
                        .isCloseTo(one.of(task, label), within(1e-6));
            }
            assertThat(total).isBetween(labels <= 10 ? 1 - 1e-9 : 0, 1 + 1e-9);
        }
    }

    @Test
    void ratingsBeatTheMeanWhenSomePeopleAreNoisy() {
        Random random = new Random(8);
        List<Given> given = new ArrayList<>();
        for (int task = 0; task < 500; task++) {
            for (int person = 0; person < 5; person++) {
                given.add(new Given("t" + task, "p" + person, (int)
                        Math.round(100 + task % 50 + random.nextGaussian() * (person < 3 ? 2 : 15))));
            }
        }
        Answers answers = Studies.of(given, Studies.numbers(250));
        ToDoubleFunction<Ratings> error = ratings -> IntStream.range(0, 500)
                .mapToDouble(task -> Math.abs(ratings.of(task) - 100 - task % 50))
                .sum();

        assertThat(error.applyAsDouble(Ratings.fit(answers)))
                .isLessThan(0.6 * error.applyAsDouble(Ratings.means(answers)));
    }
}
