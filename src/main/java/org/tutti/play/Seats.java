package org.tutti.play;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.vertx.sqlclient.Row;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tutti.campaign.TaskKind;
import org.tutti.platform.SqlArrays;
import org.tutti.platform.Transaction;

/** Reads and writes seats, under their campaigns' lock. */
final class Seats {

    private static final int NUMBERS_PER_BOOKMARK = 5;

    private static final String READ = """
            SELECT s.contributor_id, s.turn, s.answers, s.bookmarks,
                   s.step_id, s.task_id, s.kind, s.served_at, s.deadline, s.guidelines_version, s.option_order
            FROM unnest($1::integer[], $2::bigint[]) AS wanted (campaign_id, contributor_id),
            LATERAL (SELECT * FROM seat WHERE (campaign_id, contributor_id) = (wanted.campaign_id, wanted.contributor_id) OFFSET 0) s
            """;

    private static final String WRITE = """
            UPDATE seat s
            SET turn = n.turn, answers = n.answers, bookmarks = n.bookmarks::bigint[], step_id = n.step_id, task_id = n.task_id,
                kind = n.kind, served_at = n.served_at, deadline = n.deadline, guidelines_version = n.guidelines_version,
                option_order = n.option_order::smallint[]
            FROM unnest($1::integer[], $2::bigint[], $3::integer[], $4::integer[], $5::text[], $6::integer[], $7::bigint[],
                        $8::text[], $9::timestamptz[], $10::timestamptz[], $11::integer[], $12::text[])
                AS n (campaign_id, contributor_id, turn, answers, bookmarks, step_id, task_id,
                      kind, served_at, deadline, guidelines_version, option_order)
            WHERE (s.campaign_id, s.contributor_id) = (n.campaign_id, n.contributor_id)
            """;

    /** Those to whom a task that someone else holds could still come. */
    private static final String MAY_GET_MORE = """
            SELECT idle.contributor_id FROM unnest($1::integer[], $2::bigint[]) AS idle (campaign_id, contributor_id)
            WHERE (SELECT true FROM seat s
                   WHERE s.campaign_id = idle.campaign_id AND s.holding AND s.kind = 'WORK'
                     AND idle.contributor_id <> ALL (%s)
                   LIMIT 1)
            """.formatted(Decks.DONE_WITH.formatted("s.step_id", "s.task_id"));

    private Seats() {}

    static Supplier<List<Seat>> read(Transaction transaction, Collection<Contributor> contributors) {
        Map<Long, Contributor> byId = contributors.stream().collect(toMap(Contributor::id, contributor -> contributor));
        SqlArrays<Contributor> columns = new SqlArrays<>(contributors);
        return transaction.later(
                READ,
                row -> seat(requireNonNull(byId.get(row.getLong(0))), row),
                columns.ints(Contributor::campaignId),
                columns.longs(Contributor::id));
    }

    static void write(Transaction transaction, List<Seat> seats) {
        if (seats.isEmpty()) {
            return;
        }
        SqlArrays<Seat> columns = new SqlArrays<>(seats);
        transaction.send(
                WRITE,
                columns.ints(seat -> seat.contributor().campaignId()),
                columns.longs(seat -> seat.contributor().id()),
                columns.ints(Seat::turn),
                columns.ints(Seat::answers),
                columns.texts(seat -> SqlArrays.literal(numbers(seat.bookmarks()))),
                columns.ints(ofHeld(Assignment::stepId)),
                columns.longs(ofHeld(Assignment::taskId)),
                columns.texts(ofHeld(held -> held.kind().name())),
                columns.instants(ofHeld(Assignment::servedAt)),
                columns.instants(ofHeld(Assignment::deadline)),
                columns.ints(ofHeld(Assignment::guidelinesVersion)),
                columns.texts(ofHeld(held -> SqlArrays.literal(held.optionOrder()))));
    }

    static Set<Long> mayGetMore(Transaction transaction, List<Contributor> idle) {
        SqlArrays<Contributor> columns = new SqlArrays<>(idle);
        return idle.isEmpty()
                ? Set.of()
                : Set.copyOf(transaction.list(
                        MAY_GET_MORE,
                        row -> row.getLong(0),
                        columns.ints(Contributor::campaignId),
                        columns.longs(Contributor::id)));
    }

    private static <T> Function<Seat, @Nullable T> ofHeld(Function<Assignment, T> column) {
        return seat -> seat.held() == null ? null : column.apply(seat.held());
    }

    private static Seat seat(Contributor contributor, Row row) {
        Assignment held = row.getValue(5) == null
                ? null
                : new Assignment(
                        row.getInteger(4),
                        row.getLong(5),
                        TaskKind.valueOf(row.getString(6)),
                        row.getOffsetDateTime(7).toInstant(),
                        row.getOffsetDateTime(8).toInstant(),
                        row.getInteger(9),
                        List.of(row.getArrayOfIntegers(10)));
        return new Seat(
                contributor,
                row.getInteger(1),
                row.getInteger(2),
                bookmarks(contributor, row.getArrayOfLongs(3)),
                held);
    }

    private static Map<Pile, Bookmark> bookmarks(Contributor contributor, Long[] numbers) {
        Map<Pile, Bookmark> bookmarks = new HashMap<>();
        for (int i = 0; i < numbers.length; i += NUMBERS_PER_BOOKMARK) {
            bookmarks.put(
                    new Pile(contributor.campaignId(), numbers[i].intValue(), TaskKind.ofCode(numbers[i + 1])),
                    new Bookmark(numbers[i + 2].intValue(), numbers[i + 3], numbers[i + 4]));
        }
        return bookmarks;
    }

    private static List<Number> numbers(Map<Pile, Bookmark> bookmarks) {
        List<Number> numbers = new ArrayList<>();
        bookmarks.forEach((pile, mark) -> Collections.addAll(
                numbers, pile.stepId(), pile.kind().code(), mark.deck(), mark.taken(), mark.total()));
        return numbers;
    }
}
