package org.tutti.insight;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tutti.campaign.Step;
import org.tutti.stats.Figure;
import org.tutti.stats.agreement.TaskTally;

/**
 * The state of a step. Gold is in none of these but {@code goldTasks}.
 *
 * @param labels how many answers gave each label
 */
public record StepMetrics(
        String step,
        long tasks,
        long contributors,
        long answers,
        Map<String, Figure> agreement,
        long tasksComplete,
        long answersWanted,
        long goldTasks,
        Map<String, Long> labels) {

    static StepMetrics of(Step step, StepTally tally) {
        List<String> names = step.question().labelNames();
        Map<String, Long> labels = new LinkedHashMap<>();
        names.forEach(name -> labels.put(name, 0L));
        long complete = 0;
        for (TaskTally.Stratum stratum : tally.strata()) {
            stratum.labels().forEach(label -> labels.merge(names.get(label.first()), label.count(), Long::sum));
            complete += stratum.answersPerTask() >= step.definition().answers() ? stratum.tasks() : 0;
        }
        return new StepMetrics(
                step.name(),
                step.tasks(),
                tally.shares().people(),
                labels.values().stream().mapToLong(Long::longValue).sum(),
                tally.agreement(step).figures(),
                complete,
                step.tasks() * step.definition().answers(),
                step.goldTasks(),
                labels);
    }
}
