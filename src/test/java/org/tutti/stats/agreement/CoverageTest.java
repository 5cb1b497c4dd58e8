package org.tutti.stats.agreement;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tutti.stats.Answers;
import org.tutti.stats.Figure;
import org.tutti.testing.Studies;
import org.tutti.testing.Studies.Given;

/** A 95% interval should hold the true value in about 95% of studies. */
class CoverageTest {
    private static final int STUDIES = 1000;
    private static final int LABELS = 4;

    @ParameterizedTest
    @CsvSource({"2, 40, 1, 0.8", "2, 200, 0.8, 0.5", "5, 40, 0.6, 0.8", "5, 200, 0.6, 0.5"})
    void intervalsCoverTheTrueValue(int people, int tasks, double presence, double skill) {
        Random random = new Random(4);
        double[] skills = IntStream.range(0, people)
                .mapToDouble(person -> skill + 0.03 * person)
                .toArray();
        Map<String, Figure> truth =
                Agreement.of(study(random, 200_000, presence, skills)).figures();
        Map<String, Integer> covered = new TreeMap<>();

        for (int study = 0; study < STUDIES; study++) {
            Answers answers = study(random, tasks, presence, skills);
            Agreement.of(answers).figuresWithIntervals(answers).forEach((name, figure) -> {
                double value = truth.get(name).value();
                if (figure.interval() != null
                        && figure.interval().low() <= value
                        && value <= figure.interval().high()) {
                    covered.merge(name, 1, Integer::sum);
                }
            });
        }

        assertThat(covered)
                .hasSize(truth.size() - 1)
                .allSatisfy((name, count) -> assertThat(count).as(name).isBetween(900, 980));
    }

    /** Right labels are drawn at random, and the first is the commonest. */
    private static Answers study(Random random, int tasks, double presence, double[] skills) {
        List<Given> given = new ArrayList<>();
        for (int task = 0; task < tasks; task++) {
            int right = Math.min(random.nextInt(LABELS), random.nextInt(LABELS));
            for (Given answer : Studies.crowd(random, 1, LABELS, presence, skills)) {
                given.add(new Given("t" + task, answer.person(), (answer.label() + right) % LABELS));
            }
        }
        return Studies.of(given, Studies.numbers(LABELS));
    }
}
