package org.tutti.insight;

import static java.util.Objects.requireNonNull;

import io.vertx.sqlclient.Row;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tutti.formats.JsonLinesWriter;
import org.tutti.formats.SpreadsheetWriter;
import org.tutti.input.Json;
import org.tutti.platform.Transaction;
import org.tutti.play.AnswerStatus;
import org.tutti.question.Gold;
import org.tutti.question.LabelList;
import org.tutti.question.Value;

/** Every answer, gold included, in the order of their commits. */
final class AnswerExport {

    private static final String READ = """
            SELECT i.external_id, a.step_id, c.pseudonym, a.value::text, a.status, a.served_at, a.answered_at,
                   a.guidelines_version, a.consent_version, a.option_order, t.accepted::text
            FROM answer a,
                 LATERAL (SELECT * FROM task WHERE (campaign_id, id) = (a.campaign_id, a.task_id) OFFSET 0) t,
                 LATERAL (SELECT * FROM item WHERE (campaign_id, id) = (a.campaign_id, t.item_id) OFFSET 0) i,
                 LATERAL (SELECT pseudonym FROM contributor WHERE id = a.contributor_id OFFSET 0) c
            WHERE a.campaign_id = $1
            ORDER BY a.number
            """;

    private static final List<String> COLUMNS = List.of(
            "item",
            "step",
            "contributor",
            "value",
            "status",
            "served_at",
            "answered_at",
            "guidelines_version",
            "consent_version",
            "options",
            "gold");

    /**
     * @param options the labels in the order in which they were shown
     * @param gold those that were accepted, if the task was gold
     */
    private record Line(
            String item,
            String step,
            String contributor,
            String value,
            AnswerStatus status,
            Instant servedAt,
            Instant answeredAt,
            int guidelinesVersion,
            int consentVersion,
            List<String> options,
            List<String> gold) {

        List<String> cells() {
            return List.of(
                    item,
                    step,
                    contributor,
                    value,
                    status.word(),
                    servedAt.toString(),
                    answeredAt.toString(),
                    Integer.toString(guidelinesVersion),
                    Integer.toString(consentVersion),
                    LabelList.join(options),
                    LabelList.join(gold));
        }
    }

    private AnswerExport() {}

    static void csv(Export.Source source, OutputStream out) throws IOException {
        SpreadsheetWriter csv = new SpreadsheetWriter(out);
        csv.row(COLUMNS);
        read(source.snapshot(), source.campaign().id(), line -> csv.row(line.cells()));
        csv.close();
    }

    static void jsonLines(Export.Source source, OutputStream out) throws IOException {
        JsonLinesWriter json = new JsonLinesWriter(out);
        read(source.snapshot(), source.campaign().id(), json::line);
        json.close();
    }

    private static void read(Transaction snapshot, int campaignId, Consumer<Line> lines) {
        Map<Integer, LabelCodes> steps = LabelCodes.byStep(snapshot, campaignId);
        snapshot.stream(
                READ,
                Export.ROWS_PER_FETCH,
                row -> lines.accept(line(row, requireNonNull(steps.get(row.getInteger(1))))),
                campaignId);
    }

    private static Line line(Row row, LabelCodes codes) {
        return new Line(
                row.getString(0),
                codes.step().name(),
                row.getString(2),
                codes.names().get(codes.of(row.getString(3))),
                AnswerStatus.valueOf(row.getString(4)),
                row.getOffsetDateTime(5).toInstant(),
                row.getOffsetDateTime(6).toInstant(),
                row.getInteger(7),
                row.getInteger(8),
                Stream.of(row.getArrayOfIntegers(9)).map(codes.names()::get).toList(),
                row.getString(10) == null
                        ? List.of()
                        : Json.readStored(row.getString(10), Gold.class).accepted().stream()
                                .map(Value::label)
                                .toList());
    }
}
