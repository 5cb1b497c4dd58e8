package org.tutti.play;

import java.util.List;
import java.util.random.RandomGenerator;
import org.tutti.campaign.TaskKind;

/** Decides when someone is given gold. Called for every turn, so it must not wait for anything. */
public interface GoldSchedule {

    /** How many tasks of each kind someone has been lent in one step. */
    record History(long work, long audit, long teaching) {}

    /** The kinds of gold that are due, best first. Work is served when none of them has a task left for this person. */
    List<TaskKind> due(History history, RandomGenerator random);
}
