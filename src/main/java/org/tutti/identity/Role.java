package org.tutti.identity;

import org.tutti.input.Worded;

/** Each role can do all that those before it can. */
public enum Role implements Worded {
    PLAYER,
    ORGANIZER,
    REQUESTER,
    ADMIN;

    public boolean atLeast(Role other) {
        return compareTo(other) >= 0;
    }
}
