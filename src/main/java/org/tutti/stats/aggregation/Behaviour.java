package org.tutti.stats.aggregation;

/** One account of how people answer. {@link Inference} takes turns between fitting it and weighing the answers by it. */
interface Behaviour {
    /** Told, for one answer, how likely it was in each state of its task. The array is used again. */
    @FunctionalInterface
    interface Likelihoods {
        void of(int task, double[] byState);
    }

    default Beliefs start(Candidates candidates) {
        return new Beliefs(candidates, 1, candidates.voteShares());
    }

    /** Learns people's habits from the beliefs, and explains every answer by them. */
    void explain(Beliefs beliefs, Likelihoods likelihoods);
}
