package org.tutti.report;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.tutti.formats.SpreadsheetWriter;
import org.tutti.input.Json;
import org.tutti.question.LabelList;
import org.tutti.stats.Distribution;

/** Writes each task's distribution, beside what the model makes of it. */
public abstract sealed class DistributionFile implements Closeable {
    /** What a task that nobody has answered is numbered. */
    public static final int UNANSWERED = -1;

    public static DistributionFile csv(OutputStream out) {
        return new Csv(out);
    }

    public static DistributionFile jsonLines(OutputStream out) throws IOException {
        return new JsonLines(out);
    }

    public abstract void write(Analysis analysis, String item, int task) throws IOException;

    public final void writeAll(Analysis analysis) throws IOException {
        for (int task = 0; task < analysis.answers().tasks(); task++) {
            write(analysis, analysis.answers().taskName(task), task);
        }
    }

    /** A row for each label that was given, or that the model thinks possible. */
    private static final class Csv extends DistributionFile {
        private final SpreadsheetWriter csv;

        Csv(OutputStream out) {
            csv = new SpreadsheetWriter(out);
            csv.row(List.of("item", "step", "label", "count", "share", "posterior", "best"));
        }

        @Override
        public void write(Analysis analysis, String item, int task) {
            if (task == UNANSWERED) {
                return;
            }
            TaskFigures figures = TaskFigures.of(
                    analysis.answers().distribution(task), analysis.answers().tagset());
            Map<String, Double> posterior = analysis.aggregate().posterior(task);
            Object best = analysis.aggregate().label(task);
            String bestCell = best instanceof List<?> set
                    ? LabelList.join(set.stream().map(String::valueOf).toList())
                    : Objects.toString(best, "");
            Set<String> labels = new LinkedHashSet<>(posterior.keySet());
            labels.addAll(figures.counts().keySet());
            for (String label : labels) {
                csv.row(List.of(
                        item,
                        analysis.study().step(),
                        label,
                        figures.counts().getOrDefault(label, 0).toString(),
                        figures.shares().getOrDefault(label, 0.0).toString(),
                        Objects.toString(posterior.get(label), ""),
                        bestCell));
            }
        }

        @Override
        public void close() throws IOException {
            csv.close();
        }
    }

    private static final class JsonLines extends DistributionFile {
        private static final int MOST_REMEMBERED = 20_000;

        private final JsonGenerator json;

        /** Most tasks share their counts with many others, so what follows from those is worded once. */
        private final Map<Analysis, Map<Distribution, SerializedString>> worded = new HashMap<>();

        JsonLines(OutputStream out) throws IOException {
            json = Json.MAPPER
                    .createGenerator(out)
                    .setRootValueSeparator(null)
                    .disable(JsonGenerator.Feature.FLUSH_PASSED_TO_STREAM);
        }

        @Override
        public void write(Analysis analysis, String item, int task) throws IOException {
            json.writeStartObject();
            json.writeStringField("item", item);
            json.writeStringField("step", analysis.study().step());
            json.writeRaw(task == UNANSWERED ? fields(TaskFigures.UNANSWERED) : fields(analysis, task));
            json.writeObjectFieldStart("posterior");
            if (task != UNANSWERED) {
                for (Map.Entry<String, Double> label :
                        analysis.aggregate().posterior(task).entrySet()) {
                    json.writeNumberField(label.getKey(), label.getValue());
                }
            }
            json.writeEndObject();
            json.writeFieldName("label");
            Object label = task == UNANSWERED ? null : analysis.aggregate().label(task);
            if (label instanceof String name) {
                json.writeString(name);
            } else {
                json.writeRawValue(label == null ? "null" : Json.write(label));
            }
            json.writeEndObject();
            json.writeRaw('\n');
        }

        private SerializedString fields(Analysis analysis, int task) {
            Map<Distribution, SerializedString> known = worded.computeIfAbsent(analysis, first -> new HashMap<>());
            if (known.size() == MOST_REMEMBERED) {
                known.clear();
            }
            return known.computeIfAbsent(
                    analysis.answers().distribution(task),
                    counts -> fields(TaskFigures.of(counts, analysis.answers().tagset())));
        }

        /** Without the braces, to go in the middle of another object. */
        private static SerializedString fields(TaskFigures figures) {
            String object = Json.write(figures);
            return new SerializedString("," + object.substring(1, object.length() - 1));
        }

        @Override
        public void close() throws IOException {
            json.close();
        }
    }
}
