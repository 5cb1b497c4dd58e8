package org.tutti.quality;

import io.vertx.sqlclient.Row;
import jakarta.inject.Singleton;
import org.tutti.input.Json;
import org.tutti.platform.SqlArrays;
import org.tutti.platform.Transaction;
import org.tutti.play.AnswerFollower;
import org.tutti.question.Gold;
import org.tutti.question.Value;

/** Counts the audit gold that each contributor has answered, and passed. */
@Singleton
class GoldRecords implements AnswerFollower {

    private static final String READ_CHECKS = """
            SELECT contributor_id, value::text, (SELECT accepted::text FROM task WHERE (campaign_id, id) = (a.campaign_id, a.task_id))
            FROM answer a WHERE campaign_id = $1 AND number > $2 AND number <= $3 AND kind = 'AUDIT'
            """;

    private static final String ADD = """
            INSERT INTO gold_record AS r (campaign_id, contributor_id, checks, passed)
            SELECT $1, contributor_id, count(*), sum(passed) FROM unnest($2::bigint[], $3::integer[]) AS c (contributor_id, passed)
            GROUP BY contributor_id
            ON CONFLICT (campaign_id, contributor_id) DO UPDATE SET checks = r.checks + excluded.checks, passed = r.passed + excluded.passed
            """;

    private record Check(long contributorId, boolean passed) {}

    @Override
    public String name() {
        return "gold";
    }

    @Override
    public Runnable follow(Transaction transaction, Stretch stretch) {
        SqlArrays<Check> checks = new SqlArrays<>(transaction.list(
                READ_CHECKS, GoldRecords::check, stretch.campaignId(), stretch.after(), stretch.upTo()));
        transaction.send(
                ADD,
                stretch.campaignId(),
                checks.longs(Check::contributorId),
                checks.ints(check -> check.passed() ? 1 : 0));
        return () -> {};
    }

    private static Check check(Row row) {
        Gold gold = Json.readStored(row.getString(2), Gold.class);
        return new Check(row.getLong(0), gold.accepts(Json.readStored(row.getString(1), Value.class)));
    }
}
