package org.tutti.insight;

import com.carrotsearch.hppc.ObjectIntHashMap;
import io.vertx.sqlclient.Row;
import java.io.IOException;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IOConsumer;
import org.tutti.campaign.Step;
import org.tutti.report.Analysis;
import org.tutti.report.DistributionFile;
import org.tutti.stats.Answers;

/** The distribution of every task that is not gold, answered or not, step by step and in the order of the items. */
final class DistributionExport {
    private static final String READ = """
            SELECT i.external_id
            FROM task t JOIN item i ON (i.campaign_id, i.id) = (t.campaign_id, t.item_id)
            WHERE t.campaign_id = $1 AND t.step_id = $2 AND t.kind = 'WORK'
            ORDER BY i.id
            """;

    private DistributionExport() {}

    static void write(Export.Source source, DistributionFile file) throws IOException {
        for (Step step : Step.allOf(source.snapshot(), source.campaign().id())) {
            Analysis analysis = source.analyses().of(source.snapshot(), step);
            Answers answers = analysis.study().answers();
            ObjectIntHashMap<String> tasks = new ObjectIntHashMap<>(answers.tasks());
            IntStream.range(0, answers.tasks()).forEach(task -> tasks.put(answers.taskName(task), task));
            IOConsumer<Row> line = row -> file.write(
                    analysis, row.getString(0), tasks.getOrDefault(row.getString(0), DistributionFile.UNANSWERED));
            source.snapshot().stream(READ, Export.ROWS_PER_FETCH, line.asConsumer(), step.campaignId(), step.id());
        }
        file.close();
    }
}
