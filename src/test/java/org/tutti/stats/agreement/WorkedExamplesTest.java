package org.tutti.stats.agreement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tutti.formats.answers.LabelHints;
import org.tutti.question.Gap;
import org.tutti.stats.Answers;
import org.tutti.stats.Scale;
import org.tutti.stats.Tagset;
import org.tutti.testing.Studies;

class WorkedExamplesTest {
    private static double value(Answers answers, String measure) {
        return Agreement.of(answers).figures().get(measure).value();
    }

    /** Krippendorff (2011), Computing Krippendorff's Alpha-Reliability: four observers, with missing values. */
    @ParameterizedTest
    @CsvSource({"alpha_nominal, 0.743", "alpha_ordinal, 0.815", "alpha_interval, 0.849", "alpha_ratio, 0.797"})
    void krippendorff2011(String measure, double published) {
        Answers answers =
                Studies.ofRows(Studies.numbers(6), "123321412...", "1233224125.3", ".3332342251.", "12332441251.");

        assertThat(value(answers, measure)).isCloseTo(published, within(5e-4));
    }

    /** Artstein and Poesio (2008): two coders and three dialogue acts, of which the third lies between the others. */
    @ParameterizedTest
    @CsvSource({
        "observed_agreement, 0.88",
        "bennett_s, 0.82",
        "scott_pi, 0.7995",
        "cohen_kappa, 0.8013",
        "alpha_custom, 0.8156",
        "weighted_kappa_custom, 0.8163"
    })
    void artsteinAndPoesio2008(String measure, double published) {
        List<Gap> distances = List.of(new Gap("Chck", "Stat", 0.5), new Gap("Chck", "IReq", 0.5));
        Tagset acts =
                new Tagset(Scale.NOMINAL, List.of("Stat", "IReq", "Chck"), List.of(), List.of(), distances, Map.of());

        Answers answers = Studies.ofRows(
                acts,
                "0".repeat(46) + "1".repeat(44) + "2".repeat(10),
                "0".repeat(52) + "1".repeat(32) + "2".repeat(16));

        assertThat(value(answers, measure)).isCloseTo(published, within(5e-5));
    }

    @Test
    void nestedLabelsThatShareAParentHalfAgree() {
        List<String> names = List.of("org.team", "per.name", "per.title");
        Tagset nested = new LabelHints(
                        null, List.of(), List.of(), ".", List.of(new Gap("per.name", "per.title", 0.5)), Map.of())
                .tagset(Scale.NOMINAL, names);

        Answers answers = Studies.ofRows(nested, "001122", "012112");

        assertThat(value(answers, "alpha_nested"))
                .isEqualTo(value(answers, "alpha_custom"))
                .isGreaterThan(value(answers, "alpha_nominal"));
    }

    @Test
    void aMeasureWithNothingToMeasureGivesItsReason() {
        assertThat(Agreement.of(Studies.ofRows(Studies.numbers(2), "01..", "..01"))
                        .figures()
                        .values())
                .allMatch(figure -> figure.reason().contains("two answers"));
        assertThat(Agreement.of(Studies.ofRows(Studies.numbers(2), "111", "111"))
                        .figures())
                .extractingByKeys("fleiss_kappa", "conger_kappa", "cohen_kappa", "alpha_interval")
                .allMatch(figure -> figure.reason().contains("do not vary"));
    }
}
