package org.tutti.play;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A contributor's place in the play loop, for the length of one batch. */
final class Seat {

    private final Contributor contributor;
    private final Map<Pile, Bookmark> bookmarks;
    private int turn;
    private int answers;
    private @Nullable Assignment held;
    private boolean changed;

    Seat(Contributor contributor, int turn, int answers, Map<Pile, Bookmark> bookmarks, @Nullable Assignment held) {
        this.contributor = contributor;
        this.turn = turn;
        this.answers = answers;
        this.bookmarks = bookmarks;
        this.held = held;
    }

    Contributor contributor() {
        return contributor;
    }

    /** How many assignments they have been lent. The one that they hold has this number. */
    int turn() {
        return turn;
    }

    int answers() {
        return answers;
    }

    @Nullable
    Assignment held() {
        return held;
    }

    Map<Pile, Bookmark> bookmarks() {
        return bookmarks;
    }

    Bookmark bookmark(Pile pile) {
        return bookmarks.getOrDefault(pile, Bookmark.START);
    }

    void mark(Pile pile, Bookmark bookmark) {
        if (!bookmark.equals(bookmark(pile))) {
            bookmarks.put(pile, bookmark);
            changed = true;
        }
    }

    void hold(Assignment assignment) {
        held = assignment;
        turn++;
        changed = true;
    }

    void answer() {
        answers++;
        release();
    }

    void release() {
        held = null;
        changed = true;
    }

    boolean isChanged() {
        return changed;
    }
}
