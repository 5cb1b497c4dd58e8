package org.tutti.insight;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import io.vertx.sqlclient.Row;
import jakarta.inject.Singleton;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.tutti.campaign.Step;
import org.tutti.platform.Broadcast;
import org.tutti.platform.Transaction;
import org.tutti.play.AnswerFollower;
import org.tutti.stats.AgreementTally;

/** Updates each step's tally from the tasks that new answers touch: each is taken out as it was, and put back as it is. */
@Singleton
class Tallies implements AnswerFollower {

    /** The topic on which nodes hear that a campaign's tallies have changed. The message is its id. */
    static final String CHANGED = "tallies";

    private static final String READ_NEW = """
            SELECT step_id, task_id, contributor_id, value::text FROM answer
            WHERE campaign_id = $1 AND number > $2 AND number <= $3 AND status = 'COUNTED'
            """;

    private static final String READ_EARLIER = """
            SELECT task.id, a.values FROM unnest($2::bigint[]) AS task (id),
            LATERAL (SELECT array_agg(value::text) FILTER (WHERE number <= $3 AND status = 'COUNTED') AS values
                     FROM answer WHERE step_id = $1 AND task_id = task.id) a
            WHERE a.values IS NOT NULL
            """;

    record NewAnswer(int stepId, long taskId, long contributorId, String value) {}

    private final Broadcast broadcast;

    Tallies(Broadcast broadcast) {
        this.broadcast = broadcast;
    }

    @Override
    public String name() {
        return "tallies";
    }

    @Override
    public Runnable follow(Transaction transaction, Stretch stretch) {
        Map<Integer, List<NewAnswer>> byStep = transaction
                .list(
                        READ_NEW,
                        row -> new NewAnswer(row.getInteger(0), row.getLong(1), row.getLong(2), row.getString(3)),
                        stretch.campaignId(),
                        stretch.after(),
                        stretch.upTo())
                .stream()
                .collect(groupingBy(NewAnswer::stepId));
        Map<Integer, StepTally> tallies = StepTally.allOf(transaction, stretch.campaignId());
        for (Step step : Step.allOf(transaction, stretch.campaignId())) {
            List<NewAnswer> answers = byStep.get(step.id());
            if (answers != null) {
                StepTally tally = update(
                        transaction, step, tallies.getOrDefault(step.id(), StepTally.EMPTY), answers, stretch.after());
                tally.write(transaction, step);
                AgreementHistory.record(transaction, step, StepMetrics.of(step, tally));
            }
        }
        return () -> broadcast.publish(CHANGED, Integer.toString(stretch.campaignId()));
    }

    private static StepTally update(
            Transaction transaction, Step step, StepTally before, List<NewAnswer> answers, long position) {
        LabelCodes codes = new LabelCodes(step);
        Map<Long, List<String>> byTask =
                answers.stream().collect(groupingBy(NewAnswer::taskId, mapping(NewAnswer::value, toList())));
        AgreementTally tally = AgreementTally.of(before.strata());
        for (Row earlier : transaction.list(
                READ_EARLIER, row -> row, step.id(), byTask.keySet().toArray(Long[]::new), position)) {
            String[] values = earlier.getArrayOfStrings(1);
            tally.remove(codes.distribution(values));
            Collections.addAll(requireNonNull(byTask.get(earlier.getLong(0))), values);
        }
        byTask.values().forEach(values -> tally.add(codes.distribution(values.toArray(String[]::new))));
        long newcomers = LabelUse.add(transaction, step, answers, codes);
        return new StepTally(before.contributors() + newcomers, tally.strata());
    }
}
