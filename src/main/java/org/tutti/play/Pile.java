package org.tutti.play;

import org.tutti.campaign.Step;
import org.tutti.campaign.TaskKind;

/** The tasks of one kind in one step. They are dealt from here into {@link Deck decks}. */
record Pile(int campaignId, int stepId, TaskKind kind) {

    static Pile of(Step step, TaskKind kind) {
        return new Pile(step.campaignId(), step.id(), kind);
    }
}
