package org.tutti.stats.aggregation;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.tutti.stats.Answers;
import org.tutti.stats.Tagset;

/**
 * Estimates each task's value on a numeric scale. An answer is taken as offset + gain * value + noise, with all three
 * particular to its person, and noisy people count for less.
 */
public final class Ratings {
    private static final int ROUNDS = 10;

    /** Someone is taken to be like the crowd until they have given about this many answers. */
    private static final double PRIOR_ANSWERS = 20;

    private final Answers answers;
    private final double[] given;
    private final DoubleSummaryStatistics range;
    private final double centre;
    private final double[] values;
    private final double[] doubts;
    private final double[] offsets;
    private final double[] gains;
    private final double[] noises;

    private Ratings(Answers answers) {
        this.answers = answers;
        Tagset tagset = answers.tagset();
        range = IntStream.range(0, answers.size())
                .mapToDouble(answer -> tagset.value(answers.label(answer)))
                .summaryStatistics();
        centre = range.getAverage();
        given = IntStream.range(0, answers.size())
                .mapToDouble(answer -> tagset.value(answers.label(answer)) - centre)
                .toArray();
        values = IntStream.range(0, answers.tasks())
                .mapToDouble(task -> answers.distribution(task).mean(tagset::value) - centre)
                .toArray();
        doubts = new double[answers.tasks()];
        offsets = new double[answers.people()];
        gains = new double[answers.people()];
        noises = new double[answers.people()];
        Arrays.fill(gains, 1);
    }

    public static Ratings means(Answers answers) {
        return new Ratings(answers);
    }

    /**
     * The average of two fits, with and without offsets and gains. Correcting for those helps where people use a scale
     * differently, and hurts where they merely saw different tasks.
     */
    public static Ratings fit(Answers answers) {
        Ratings plain = new Ratings(answers);
        Ratings corrected = new Ratings(answers);
        boolean varies = answers.pairable()
                .anyMatch(task -> IntStream.range(answers.start(task), answers.end(task))
                        .anyMatch(answer -> plain.given[answer] != plain.given[answers.start(task)]));
        for (int round = 0; round < ROUNDS && varies && answers.arePeopleKnown(); round++) {
            plain.weighPeople();
            plain.estimateTasks(0);
            double spread = corrected.spread();
            corrected.calibratePeople(spread);
            corrected.weighPeople();
            corrected.estimateTasks(spread == 0 ? 0 : 1 / spread);
        }
        Arrays.setAll(corrected.values, task -> (corrected.values[task] + plain.values[task]) / 2);
        return corrected;
    }

    public double of(int task) {
        return Math.max(range.getMin(), Math.min(range.getMax(), centre + values[task]));
    }

    /** How far above the crowd someone rates, in the scale's units. */
    public double offset(int person) {
        return offsets[person];
    }

    /** The standard deviation of their errors, once their offset and gain are allowed for. */
    public double noise(int person) {
        return Math.sqrt(noises[person]);
    }

    private double spread() {
        return IntStream.range(0, values.length)
                .mapToDouble(task -> values[task] * values[task] + doubts[task])
                .average()
                .orElse(0);
    }

    private void calibratePeople(double spread) {
        double[] covariance = new double[gains.length];
        double[] variance = new double[gains.length];
        for (int answer = 0; answer < given.length; answer++) {
            int task = answers.task(answer);
            covariance[answers.person(answer)] += values[task] * given[answer];
            variance[answers.person(answer)] += values[task] * values[task] + doubts[task];
        }
        Arrays.setAll(
                gains,
                person -> spread == 0
                        ? 1
                        : (covariance[person] + PRIOR_ANSWERS * spread) / (variance[person] + PRIOR_ANSWERS * spread));
        double usual = IntStream.range(0, given.length)
                .mapToDouble(answer -> gains[answers.person(answer)])
                .average()
                .orElse(1);
        Arrays.setAll(gains, person -> gains[person] / usual);
        meanByPerson(
                answer -> given[answer] - gains[answers.person(answer)] * values[answers.task(answer)],
                0,
                PRIOR_ANSWERS,
                offsets);
    }

    private void weighPeople() {
        IntToDoubleFunction squaredError = answer -> {
            double gain = gains[answers.person(answer)];
            double error = given[answer] - offsets[answers.person(answer)] - gain * values[answers.task(answer)];
            return error * error + gain * gain * doubts[answers.task(answer)];
        };
        double overall = IntStream.range(0, given.length)
                .mapToDouble(squaredError)
                .average()
                .orElse(0);
        meanByPerson(squaredError, overall, 1, noises);
        // The typical person, since one spammer would set the mean.
        double typical = DoubleStream.of(noises)
                .sorted()
                .skip((noises.length - 1) / 2)
                .findFirst()
                .orElse(0);
        meanByPerson(squaredError, typical, PRIOR_ANSWERS, noises);
    }

    private void estimateTasks(double priorPrecision) {
        for (int task = 0; task < values.length; task++) {
            double precision = priorPrecision;
            double weighted = 0;
            for (int answer = answers.start(task); answer < answers.end(task); answer++) {
                int person = answers.person(answer);
                precision += gains[person] * gains[person] / noises[person];
                weighted += gains[person] * (given[answer] - offsets[person]) / noises[person];
            }
            values[task] = weighted / precision;
            doubts[task] = 1 / precision;
        }
    }

    private void meanByPerson(IntToDoubleFunction ofAnswer, double prior, double strength, double[] means) {
        double[] sums = new double[means.length];
        int[] counts = new int[means.length];
        for (int answer = 0; answer < given.length; answer++) {
            sums[answers.person(answer)] += ofAnswer.applyAsDouble(answer);
            counts[answers.person(answer)]++;
        }
        Arrays.setAll(means, person -> (sums[person] + strength * prior) / (counts[person] + strength));
    }
}
