package org.tutti.campaign;

import java.util.List;
import org.tutti.input.Spelling;
import org.tutti.platform.Problem;

/** Refuses the edits that would change the meaning of stored tasks, gold or answers. */
final class StepEdits {

    private static final String REMEDY = "; to make that change, post the campaign under a new name";

    private StepEdits() {}

    static void check(Campaign.Status status, List<Step> stored, List<StepDefinition> wanted) {
        if (stored.stream().allMatch(step -> step.tasks() + step.goldTasks() == 0)) {
            return;
        }
        List<String> names = stored.stream().map(Step::name).toList();
        if (!names.equals(wanted.stream().map(StepDefinition::name).toList())) {
            throw Problem.conflict("the campaign has items, so its steps must stay " + Spelling.list(names) + REMEDY);
        }
        for (int position = 0; position < stored.size(); position++) {
            StepDefinition before = stored.get(position).definition();
            StepDefinition after = wanted.get(position);
            if (!after.question().keepsMeaningOf(before.question())) {
                throw Problem.conflict("step '" + before.name() + "' has tasks, so 'show' must stay as it is, and"
                        + " labels can only be added, at the end" + REMEDY);
            }
            if (after.answers() != before.answers() && status != Campaign.Status.DRAFT) {
                throw Problem.conflict("step '%s' has been opened, so 'answers' must stay %d%s"
                        .formatted(before.name(), before.answers(), REMEDY));
            }
        }
    }
}
