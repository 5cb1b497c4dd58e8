package org.tutti.quality;

import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.tutti.campaign.TaskKind;
import org.tutti.play.GoldSchedule;

/** A few lessons first, then audit gold at random: more for a newcomer, of whom nothing is known yet. */
@Singleton
class SteadyGoldSchedule implements GoldSchedule {

    /** Volunteers stay about ten minutes, so the tutorial is short. */
    private static final int LESSONS = 5;

    /** About ten checks by the end of it, which is enough for a first idea of someone's accuracy. */
    private static final int NEWCOMER_TURNS = 50;

    private static final double NEWCOMER_RATE = 0.2;
    private static final double USUAL_RATE = 0.1;

    @Override
    public List<TaskKind> due(History history, RandomGenerator random) {
        boolean newcomer = history.work() + history.audit() < NEWCOMER_TURNS;
        List<TaskKind> due = new ArrayList<>();
        if (history.teaching() < LESSONS) {
            due.add(TaskKind.TEACHING);
        }
        if (random.nextDouble() < (newcomer ? NEWCOMER_RATE : USUAL_RATE)) {
            due.add(TaskKind.AUDIT);
        }
        return due;
    }
}
