package org.tutti.insight;

import static java.util.Objects.requireNonNull;

import io.vertx.sqlclient.Row;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tutti.formats.JsonLinesWriter;
import org.tutti.formats.SpreadsheetWriter;
import org.tutti.platform.Transaction;
import org.tutti.stats.Distribution;

/** The distribution of every task that is not gold, answered or not, in the order of the items. */
final class DistributionExport {

    private static final String READ = """
            SELECT (SELECT external_id FROM item WHERE (campaign_id, id) = (t.campaign_id, t.item_id)), t.step_id,
                   ARRAY(SELECT value::text FROM answer WHERE step_id = t.step_id AND task_id = t.id AND status = 'COUNTED')
            FROM task t WHERE campaign_id = $1 AND kind = 'WORK' ORDER BY item_id, step_id
            """;

    /** @param label the one given most often; null for a tie or no answer */
    private record Line(
            String item,
            String step,
            int answers,
            Map<String, Integer> counts,
            Map<String, Double> shares,
            @Nullable String label) {}

    private DistributionExport() {}

    static void csv(Transaction snapshot, int campaignId, OutputStream out) throws IOException {
        SpreadsheetWriter csv = new SpreadsheetWriter(out);
        csv.row(List.of("item", "step", "label", "count", "share"));
        read(
                snapshot,
                campaignId,
                line -> line.counts()
                        .forEach((label, count) -> csv.row(List.of(
                                line.item(),
                                line.step(),
                                label,
                                count.toString(),
                                String.valueOf(line.shares().get(label))))));
        csv.close();
    }

    static void jsonLines(Transaction snapshot, int campaignId, OutputStream out) throws IOException {
        JsonLinesWriter json = new JsonLinesWriter(out);
        read(snapshot, campaignId, json::line);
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
        Distribution task = codes.distribution(row.getArrayOfStrings(2));
        Map<String, Integer> counts = new LinkedHashMap<>();
        Map<String, Double> shares = new LinkedHashMap<>();
        for (int i = 0; i < task.distinct(); i++) {
            counts.put(codes.names().get(task.labelAt(i)), task.countAt(i));
            shares.put(codes.names().get(task.labelAt(i)), (double) task.countAt(i) / task.total());
        }
        OptionalInt top = task.plurality();
        return new Line(
                row.getString(0),
                codes.step().name(),
                task.total(),
                counts,
                shares,
                top.isPresent() ? codes.names().get(top.getAsInt()) : null);
    }
}
