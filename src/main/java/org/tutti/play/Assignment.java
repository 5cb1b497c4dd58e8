package org.tutti.play;

import java.time.Instant;
import java.util.List;
import org.tutti.campaign.TaskKind;

/** A task lent to one contributor until a deadline. */
record Assignment(
        int stepId, long taskId, TaskKind kind, Instant deadline, int guidelinesVersion, List<Integer> optionOrder) {}
