package org.tutti.stats;

import org.tutti.input.Worded;

/** What labels are, which decides how far apart two of them lie. */
public enum Scale implements Worded {
    NOMINAL,
    /** Ranked. */
    ORDINAL,
    /** Numbers whose differences mean something. */
    INTERVAL,
    /** Numbers with a true zero. */
    RATIO,
    /** An answer is any number of labels. */
    SET;

    /** Whether an average is a possible answer. */
    public boolean isContinuous() {
        return this == INTERVAL || this == RATIO;
    }

    public boolean isOrdered() {
        return this == ORDINAL || isContinuous();
    }
}
