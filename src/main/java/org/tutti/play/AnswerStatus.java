package org.tutti.play;

import org.tutti.input.Worded;

/** What an answer counts for. */
public enum AnswerStatus implements Worded {
    COUNTED,
    /** Given as a check, so it stays out of progress, agreement and distributions. */
    GOLD
}
