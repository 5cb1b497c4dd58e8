package org.tutti.quality;

import io.vertx.sqlclient.Row;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tutti.campaign.Campaign;
import org.tutti.input.Worded;
import org.tutti.platform.Database;
import org.tutti.platform.Listing;
import org.tutti.platform.Paging;
import org.tutti.play.AnswerFeed;
import org.tutti.stats.Figure;

/** The contributors of a campaign, as its staff see them. */
@Singleton
public class Roster {

    private static final String READ = """
            SELECT c.id, c.pseudonym, c.nickname, c.joined_at,
                   (SELECT answers FROM seat WHERE (campaign_id, contributor_id) = (c.campaign_id, c.id)),
                   coalesce(g.checks, 0), coalesce(g.passed, 0)
            FROM contributor c
            LEFT JOIN LATERAL (SELECT * FROM gold_record WHERE (campaign_id, contributor_id) = (c.campaign_id, c.id) OFFSET 0) g ON true
            WHERE c.campaign_id = $1 AND c.id > $2
            ORDER BY c.id LIMIT $3
            """;

    /** Nothing lowers a standing: Tutti measures accuracy on gold, and leaves the conclusions to staff. */
    public enum Standing implements Worded {
        GOOD
    }

    /** One contributor. Their answers include gold. */
    public record Entry(
            String contributor,
            @Nullable String nickname,
            Instant joinedAt,
            int answers,
            Standing standing,
            List<String> evidence,
            int goldChecks,
            int goldPassed,
            Figure goldAccuracy) {}

    private final Database database;
    private final AnswerFeed feed;
    private final GoldRecords goldRecords;

    Roster(Database database, AnswerFeed feed, GoldRecords goldRecords) {
        this.database = database;
        this.feed = feed;
        this.goldRecords = goldRecords;
    }

    public Listing<Entry> of(Campaign campaign, Paging paging) {
        feed.catchUp(goldRecords, campaign.id());
        List<Row> rows = database.transaction(
                transaction -> transaction.list(READ, row -> row, campaign.id(), paging.after(), paging.rowsToRead()));
        return paging.page(rows, row -> row.getLong(0), Roster::entry);
    }

    private static Entry entry(Row row) {
        int checks = row.getInteger(5);
        int passed = row.getInteger(6);
        return new Entry(
                row.getString(1),
                row.getString(2),
                row.getOffsetDateTime(3).toInstant(),
                row.getInteger(4),
                Standing.GOOD,
                List.of(),
                checks,
                passed,
                Figure.ratio(passed, checks, "has not answered any audit gold"));
    }
}
