package org.tutti.insight;

import io.vertx.sqlclient.Row;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tutti.campaign.Step;
import org.tutti.formats.answers.Study;
import org.tutti.input.Checks;
import org.tutti.input.InvalidInputException;
import org.tutti.input.Json;
import org.tutti.input.Spelling;
import org.tutti.platform.Transaction;
import org.tutti.question.Gold;
import org.tutti.stats.AnswerList;
import org.tutti.stats.Scale;
import org.tutti.stats.Tagset;

/** Reads a step's answers for the statistics, in the order of an export, so that both give the same figures. */
final class StoredAnswers {
    private static final int ROWS_PER_FETCH = 10_000;

    private static final String READ = """
            SELECT i.external_id, c.pseudonym, a.value::text, t.accepted::text
            FROM answer a
                JOIN task t ON (t.campaign_id, t.id) = (a.campaign_id, a.task_id)
                JOIN item i ON (i.campaign_id, i.id) = (t.campaign_id, t.item_id)
                JOIN contributor c ON c.id = a.contributor_id
            WHERE a.campaign_id = $1 AND a.step_id = $2 AND a.status IN ('COUNTED', 'GOLD')
            ORDER BY a.number
            """;

    private static final String READ_FIELD = """
            SELECT external_id, left(fields ->> $2, 1000) FROM item WHERE campaign_id = $1 AND fields ? $2
            """;

    private StoredAnswers() {}

    static Study of(Transaction snapshot, Step step, Scale scale) {
        LabelCodes codes = new LabelCodes(step);
        Tagset tagset = codes.tagset(scale);
        AnswerList answers = new AnswerList();
        snapshot.stream(READ, ROWS_PER_FETCH, row -> add(row, codes, answers), step.campaignId(), step.id());
        return new Study(step.name(), answers.build(tagset, label -> label), Map.of(), List.of());
    }

    static Map<String, String> field(Transaction snapshot, int campaignId, String field) {
        Map<String, String> values = new HashMap<>();
        snapshot.stream(
                READ_FIELD,
                ROWS_PER_FETCH,
                row -> values.put(row.getString(0), row.getString(1)),
                campaignId,
                Checks.storable("by", field));
        if (values.isEmpty()) {
            throw new InvalidInputException("no item has the field " + Spelling.quote(field));
        }
        return values;
    }

    private static void add(Row row, LabelCodes codes, AnswerList answers) {
        int label = codes.of(row.getString(2));
        if (row.getString(3) == null) {
            answers.add(row.getString(0), row.getString(1), label);
        } else {
            List<Integer> accepted = Json.readStored(row.getString(3), Gold.class).accepted().stream()
                    .map(value -> codes.names().indexOf(value.label()))
                    .toList();
            answers.addCheck(row.getString(1), label, accepted);
        }
    }
}
