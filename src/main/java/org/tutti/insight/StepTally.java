package org.tutti.insight;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import org.tutti.campaign.Step;
import org.tutti.input.Json;
import org.tutti.platform.Transaction;
import org.tutti.stats.AgreementTally.Stratum;

/** The stored sums that a step's metrics come from. */
record StepTally(long contributors, List<Stratum> strata) {

    static final StepTally EMPTY = new StepTally(0, List.of());

    private static final String READ = """
            SELECT t.step_id, t.contributors, t.strata FROM step s, LATERAL (SELECT * FROM step_tally WHERE step_id = s.id OFFSET 0) t
            WHERE s.campaign_id = $1
            """;

    private static final String WRITE = """
            INSERT INTO step_tally (step_id, contributors, strata) VALUES ($1, $2, $3)
            ON CONFLICT (step_id) DO UPDATE SET contributors = excluded.contributors, strata = excluded.strata
            """;

    /** By step id. Read these before the steps, so that the steps know every label in them. */
    static Map<Integer, StepTally> allOf(Transaction transaction, int campaignId) {
        return transaction.list(READ, row -> row, campaignId).stream()
                .collect(toMap(
                        row -> row.getInteger(0),
                        row -> new StepTally(
                                row.getLong(1), List.of(Json.readStored(row.getString(2), Stratum[].class)))));
    }

    void write(Transaction transaction, Step step) {
        transaction.send(WRITE, step.id(), contributors, Json.write(strata));
    }
}
