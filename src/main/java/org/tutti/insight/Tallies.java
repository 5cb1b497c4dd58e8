package org.tutti.insight;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tutti.campaign.Step;
import org.tutti.platform.Broadcast;
import org.tutti.platform.Transaction;
import org.tutti.play.AnswerFollower;
import org.tutti.stats.Distribution;
import org.tutti.stats.agreement.PairTally;
import org.tutti.stats.agreement.ShareTally;
import org.tutti.stats.agreement.TaskTally;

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
            SELECT task.id, a.contributor_id, a.value::text
            FROM unnest($2::bigint[]) AS task (id),
                 LATERAL (SELECT * FROM answer WHERE step_id = $1 AND task_id = task.id OFFSET 0) a
            WHERE a.number <= $3 AND a.status = 'COUNTED'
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
        ShareTally shares = new ShareTally(before.shares());
        LabelUse.add(transaction, step, answers, codes, shares);
        ShareTally.Sums people = shares.sums();
        TaskTally tally = TaskTally.of(before.strata());
        Optional<PairTally> pairs = Optional.ofNullable(before.pairs())
                .filter(kept -> people.people() <= StepTally.LARGEST_TEAM)
                .map(PairTally::new);

        Map<Long, Map<Long, Integer>> tasks = readEarlier(transaction, codes, answers, position);
        for (Map<Long, Integer> task : tasks.values()) {
            tally.remove(Distribution.of(task.values()));
            pairs.ifPresent(team -> team.remove(task));
        }
        answers.forEach(answer -> tasks.computeIfAbsent(answer.taskId(), first -> new HashMap<>())
                .put(answer.contributorId(), codes.of(answer.value())));
        for (Map<Long, Integer> task : tasks.values()) {
            tally.add(Distribution.of(task.values()));
            pairs.ifPresent(team -> team.add(task));
        }
        return new StepTally(
                tally.strata(), people, pairs.map(PairTally::tables).orElse(null));
    }

    /** By task and by contributor, the labels that these answers' tasks had before. */
    private static Map<Long, Map<Long, Integer>> readEarlier(
            Transaction transaction, LabelCodes codes, List<NewAnswer> answers, long position) {
        Long[] touched = answers.stream().map(NewAnswer::taskId).distinct().toArray(Long[]::new);
        return transaction.list(READ_EARLIER, row -> row, codes.step().id(), touched, position).stream()
                .collect(groupingBy(
                        row -> row.getLong(0),
                        HashMap::new,
                        toMap(row -> row.getLong(1), row -> codes.of(row.getString(2)))));
    }
}
