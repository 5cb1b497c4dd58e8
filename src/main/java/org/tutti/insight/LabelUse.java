package org.tutti.insight;

import static java.util.Objects.requireNonNull;

import io.vertx.sqlclient.Row;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.tutti.campaign.Step;
import org.tutti.insight.Tallies.NewAnswer;
import org.tutti.platform.SqlArrays;
import org.tutti.platform.Transaction;
import org.tutti.stats.Distribution;
import org.tutti.stats.agreement.ShareTally;

/** How often each contributor has given each label in a step. */
final class LabelUse {

    private static final String READ = """
            SELECT u.contributor_id, u.counts FROM unnest($3::bigint[]) AS wanted (id),
            LATERAL (SELECT * FROM label_use WHERE (campaign_id, step_id, contributor_id) = ($1, $2, wanted.id) OFFSET 0) u
            """;

    private static final String WRITE = """
            INSERT INTO label_use (campaign_id, step_id, contributor_id, counts)
            SELECT $1, $2, id, counts::integer[] FROM unnest($3::bigint[], $4::text[]) AS u (id, counts)
            ON CONFLICT (campaign_id, step_id, contributor_id) DO UPDATE SET counts = excluded.counts
            """;

    private LabelUse() {}

    /** Takes each of these people out of the tally as they were, and puts them back as they are. */
    static void add(Transaction transaction, Step step, List<NewAnswer> answers, LabelCodes codes, ShareTally shares) {
        Map<Long, int[]> counts = new HashMap<>();
        for (NewAnswer answer : answers) {
            counts.computeIfAbsent(
                            answer.contributorId(), id -> new int[codes.names().size()])[codes.of(answer.value())]++;
        }
        SqlArrays<Map.Entry<Long, int[]>> people = new SqlArrays<>(counts.entrySet());
        List<Row> known =
                transaction.list(READ, row -> row, step.campaignId(), step.id(), people.longs(Map.Entry::getKey));
        for (Row row : known) {
            int[] earlier = ArrayUtils.toPrimitive(row.getArrayOfIntegers(1));
            shares.remove(Distribution.ofCounts(earlier));
            int[] sums = requireNonNull(counts.get(row.getLong(0)));
            for (int label = 0; label < earlier.length; label++) {
                sums[label] += earlier[label];
            }
        }
        transaction.send(
                WRITE,
                step.campaignId(),
                step.id(),
                people.longs(Map.Entry::getKey),
                people.texts(person -> SqlArrays.literal(
                        IntStream.of(person.getValue()).boxed().toList())));
        counts.values().forEach(person -> shares.add(Distribution.ofCounts(person)));
    }
}
