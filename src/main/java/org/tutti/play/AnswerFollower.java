package org.tutti.play;

import org.tutti.platform.Transaction;

/** Reacts to answers after their commit. {@link AnswerFeed} hands it each answer once, on one node or another. */
public interface AnswerFollower {

    /** The answers of a campaign numbered above {@code after}, up to and including {@code upTo}. */
    record Stretch(int campaignId, long after, long upTo) {}

    /** The key under which its position is stored. */
    String name();

    /**
     * Writes in the transaction that also moves its position, so that a crash can neither lose nor repeat anything.
     *
     * @return what to do once that has committed
     */
    Runnable follow(Transaction transaction, Stretch stretch);
}
