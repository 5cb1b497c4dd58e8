package org.tutti.play;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.vertx.sqlclient.Row;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tutti.campaign.Campaign;
import org.tutti.campaign.Step;
import org.tutti.input.Json;
import org.tutti.platform.SqlArrays;
import org.tutti.platform.Transaction;
import org.tutti.play.Referee.Lesson;
import org.tutti.question.Gold;

/** Words the replies of a batch, with one query for all the items and feedback that they show. */
final class Turns {

    private static final String READ_TASKS = """
            SELECT t.campaign_id, t.id, t.accepted::text, t.feedback,
                   (SELECT fields::text FROM item WHERE (campaign_id, id) = (t.campaign_id, t.item_id))
            FROM unnest($1::integer[], $2::bigint[]) AS wanted (campaign_id, id),
            LATERAL (SELECT * FROM task WHERE (campaign_id, id) = (wanted.campaign_id, wanted.id) OFFSET 0) t
            """;

    private record TaskKey(int campaignId, long id) {}

    private record Task(
            TaskKey key,
            @Nullable String accepted,
            @Nullable String feedback,
            JsonNode fields,
            int length) {}

    /** A task is shown to several people in a short time, and never changes once it can be dealt. */
    static final class Recent {
        private static final long MOST_CHARACTERS = 20_000_000;
        private static final int OVERHEAD = 300;

        private final Cache<TaskKey, Task> tasks = Caffeine.newBuilder()
                .maximumWeight(MOST_CHARACTERS)
                .weigher((TaskKey key, Task task) -> OVERHEAD + task.length())
                .executor(Runnable::run)
                .build();
    }

    private final Recent recent;
    private final Set<Long> waiting;
    private final Set<TaskKey> unknown = new HashSet<>();
    private final Map<TaskKey, Task> tasks = new HashMap<>();

    /** @param waiting the contributors who have no assignment now, but may get one */
    Turns(Recent recent, Set<Long> waiting) {
        this.recent = recent;
        this.waiting = waiting;
    }

    void prepare(Seat seat, Optional<Lesson> lesson) {
        Assignment held = seat.held();
        if (held != null) {
            want(key(seat, held.taskId()));
        }
        lesson.ifPresent(given -> want(key(seat, given.taskId())));
    }

    /** Sends the query along with the commit. What it returns takes in the rows, and must run before {@link #of}. */
    Runnable read(Transaction transaction) {
        SqlArrays<TaskKey> columns = new SqlArrays<>(unknown);
        Supplier<List<Task>> rows = unknown.isEmpty()
                ? List::of
                : transaction.later(
                        READ_TASKS, Turns::task, columns.ints(TaskKey::campaignId), columns.longs(TaskKey::id));
        return () -> rows.get().forEach(task -> {
            tasks.put(task.key(), task);
            recent.tasks.put(task.key(), task);
        });
    }

    private void want(TaskKey key) {
        if (tasks.computeIfAbsent(key, recent.tasks::getIfPresent) == null) {
            unknown.add(key);
        }
    }

    Turn of(Seat seat, Rules rules, Optional<Lesson> lesson) {
        Assignment held = seat.held();
        return new Turn(
                held == null ? null : offer(seat, held, rules.step(held.stepId())),
                held == null ? reason(seat, rules) : null,
                seat.contributor().pseudonym(),
                seat.answers(),
                lesson.map(given -> feedback(seat, given)).orElse(null));
    }

    private Turn.Offer offer(Seat seat, Assignment held, Step step) {
        JsonNode fields = task(seat, held.taskId()).fields();
        Map<String, String> shown = new LinkedHashMap<>();
        step.question()
                .show()
                .forEach(field -> shown.put(field, fields.path(field).asText()));
        String id = new AssignmentId(seat.contributor().pseudonym(), seat.turn()).toString();
        return new Turn.Offer(id, step.name(), shown, step.question().pose(held.optionOrder()), held.deadline());
    }

    private Turn.Reason reason(Seat seat, Rules rules) {
        boolean mayGetMore = rules.status() == Campaign.Status.PAUSED
                || waiting.contains(seat.contributor().id());
        return mayGetMore ? Turn.Reason.WAITING : Turn.Reason.FINISHED;
    }

    private Turn.Feedback feedback(Seat seat, Lesson lesson) {
        Task task = task(seat, lesson.taskId());
        Gold gold = Json.readStored(requireNonNull(task.accepted()), Gold.class);
        return new Turn.Feedback(gold.accepts(lesson.value()), gold, requireNonNull(task.feedback()));
    }

    private Task task(Seat seat, long taskId) {
        return requireNonNull(tasks.get(key(seat, taskId)));
    }

    private static TaskKey key(Seat seat, long taskId) {
        return new TaskKey(seat.contributor().campaignId(), taskId);
    }

    private static Task task(Row row) {
        return new Task(
                new TaskKey(row.getInteger(0), row.getLong(1)),
                row.getString(2),
                row.getString(3),
                Json.readStored(row.getString(4), JsonNode.class),
                row.getString(4).length());
    }
}
