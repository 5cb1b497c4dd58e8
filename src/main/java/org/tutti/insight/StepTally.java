package org.tutti.insight;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tutti.campaign.Step;
import org.tutti.input.Json;
import org.tutti.platform.Transaction;
import org.tutti.stats.Scale;
import org.tutti.stats.agreement.Agreement;
import org.tutti.stats.agreement.PairTable;
import org.tutti.stats.agreement.ShareTally;
import org.tutti.stats.agreement.TaskTally;

/**
 * The stored sums that a step's metrics come from.
 *
 * @param pairs null once more people have answered than a team has
 */
record StepTally(
        List<TaskTally.Stratum> strata,
        ShareTally.Sums shares,
        @Nullable List<PairTable> pairs) {
    static final StepTally EMPTY = new StepTally(List.of(), ShareTally.Sums.EMPTY, List.of());

    /** Its 190 pairs are rewritten with every update. A crowd's pairs are left to the report. */
    static final int LARGEST_TEAM = 20;

    private static final String READ = """
            SELECT t.step_id, t.sums
            FROM step s, LATERAL (SELECT * FROM step_tally WHERE step_id = s.id OFFSET 0) t
            WHERE s.campaign_id = $1
            """;

    private static final String WRITE = """
            INSERT INTO step_tally (step_id, sums) VALUES ($1, $2)
            ON CONFLICT (step_id) DO UPDATE SET sums = excluded.sums
            """;

    /** By step id. Read these before the steps, so that the steps know every label in them. */
    static Map<Integer, StepTally> allOf(Transaction transaction, int campaignId) {
        return transaction.list(READ, row -> row, campaignId).stream()
                .collect(toMap(row -> row.getInteger(0), row -> Json.readStored(row.getString(1), StepTally.class)));
    }

    void write(Transaction transaction, Step step) {
        transaction.send(WRITE, step.id(), Json.write(this));
    }

    Agreement agreement(Step step) {
        return new Agreement(
                new LabelCodes(step).tagset(Scale.NOMINAL),
                strata,
                Optional.of(shares),
                Optional.ofNullable(pairs).map(tables -> tables::stream));
    }
}
