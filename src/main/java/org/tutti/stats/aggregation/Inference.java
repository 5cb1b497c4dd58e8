package org.tutti.stats.aggregation;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Expectation maximization, starting from the votes. Each round goes through the tasks in order, which keeps it in the
 * processor's cache.
 *
 * @param rounds the most that it runs
 * @param settled it stops once a round moves a task's beliefs by less than this, on average
 * @param tempered whether it allows for answers that are not independent
 */
record Inference(int rounds, double settled, boolean tempered, Function<Beliefs, Prior> priorOf) {

    /** Large enough to be worth handing to another thread. */
    private static final int TASKS_PER_CHUNK = 20_000;

    Beliefs run(Behaviour behaviour, Executor executor) {
        Beliefs beliefs = behaviour.beliefs();
        Tempering tempering = new Tempering(behaviour);
        double moved = Double.POSITIVE_INFINITY;
        for (int round = 0; round < rounds && moved > settled * beliefs.candidates.answers.tasks(); round++) {
            Prior prior = priorOf.apply(beliefs);
            behaviour.learn();
            // In rounds 1, 2, 4 and 8: the choice costs more than a round, and changes less and less.
            if (tempered && Integer.bitCount(round) == 1) {
                tempering.choose(prior);
            }
            moved = updateAll(behaviour, prior, tempering, executor);
        }
        return beliefs;
    }

    /** A task's update reads no other task's beliefs, so chunks can go side by side. */
    private static double updateAll(Behaviour behaviour, Prior prior, Tempering tempering, Executor executor) {
        List<CompletableFuture<Double>> chunks = IntStream.iterate(
                        0, from -> from < behaviour.beliefs().candidates.tasks, from -> from + TASKS_PER_CHUNK)
                .mapToObj(from ->
                        CompletableFuture.supplyAsync(() -> update(behaviour, prior, tempering, from), executor))
                .toList();
        return chunks.stream().mapToDouble(CompletableFuture::join).sum();
    }

    private static double update(Behaviour behaviour, Prior prior, Tempering tempering, int from) {
        Beliefs beliefs = behaviour.beliefs();
        Evidence evidence = new Evidence(behaviour);
        double[] weights = beliefs.newStates();
        double moved = 0;
        for (int task = from; task < Math.min(from + TASKS_PER_CHUNK, beliefs.candidates.tasks); task++) {
            prior.fill(task, weights);
            evidence.gather(task);
            evidence.weigh(tempering.power(task), weights);
            moved += beliefs.replace(task, weights);
        }
        return moved;
    }
}
