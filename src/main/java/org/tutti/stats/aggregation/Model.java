package org.tutti.stats.aggregation;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.tutti.input.InvalidInputException;
import org.tutti.input.Spelling;
import org.tutti.stats.Answers;
import org.tutti.stats.Scale;

/** A way to get from answers to the probability that each label is the right one. */
public enum Model {
    /**
     * The average of three accounts of how people err, and of the votes. Each account misreads some crowds, and no test
     * on the answers alone tells which, so the average is both more accurate and better calibrated than any one.
     */
    ENSEMBLE {
        @Override
        double[] probabilities(Candidates candidates, Executor executor) {
            double[] pooled = candidates.voteShares();
            CompletableFuture<Beliefs> confusions =
                    CompletableFuture.supplyAsync(() -> briefly(12).run(new SharedConfusions(candidates)), executor);
            pool(pooled, 2, briefly(5).run(new KnowsOrGuesses(candidates)));
            pool(pooled, 2, briefly(5).run(new OneCoin(candidates)));
            pool(pooled, 4, confusions.join());
            Arrays.setAll(pooled, slot -> pooled[slot] / (1 + 2 + 2 + 4));
            return pooled;
        }
    },
    MAJORITY {
        @Override
        double[] probabilities(Candidates candidates, Executor executor) {
            return candidates.voteShares();
        }
    },
    DAWID_SKENE {
        @Override
        double[] probabilities(Candidates candidates, Executor executor) {
            return new Inference(100, 1e-5, false, Prior::learned).run(new DawidSkene(candidates)).of;
        }
    },
    MACE {
        @Override
        double[] probabilities(Candidates candidates, Executor executor) {
            return new Inference(50, 1e-6, false, Prior::uniform).run(new Mace(candidates)).of;
        }
    };

    /** The confusion matrix of more would take too much memory, and could not be learned anyway. */
    private static final int MOST_LABELS = 2000;

    /** By slot. */
    abstract double[] probabilities(Candidates candidates, Executor executor);

    public static Model named(String name) {
        return Stream.of(values())
                .filter(model -> model.word().equals(Spelling.fold(name).replace('_', '-')))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(Spelling.unknown(
                        "model", name, Stream.of(values()).map(Model::word).toList())));
    }

    @JsonValue
    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** This model, or a plain vote where there is nothing to learn people's habits from. */
    public Model orVote(Answers answers) {
        int labels =
                answers.tagset().scale() == Scale.SET ? 2 : answers.tagset().size();
        return answers.arePeopleKnown() && labels >= 2 && labels <= MOST_LABELS ? this : MAJORITY;
    }

    /** The executor takes whatever can be fitted alongside. */
    public Posteriors fit(Answers answers, Executor executor) {
        Candidates candidates = new Candidates(answers);
        return new Posteriors(new Beliefs(candidates, 1, orVote(answers).probabilities(candidates, executor)));
    }

    /** Run to convergence, these drift towards explaining the crowd's habits and away from its votes. */
    private static Inference briefly(int rounds) {
        return new Inference(rounds, 3e-3, true, Prior::learned);
    }

    private static void pool(double[] pooled, int weight, Beliefs beliefs) {
        for (int slot = 0; slot < pooled.length; slot++) {
            pooled[slot] += weight * beliefs.inSlot(slot);
        }
    }
}
