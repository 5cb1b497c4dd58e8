package org.tutti.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tutti.formats.TableFormat;
import org.tutti.formats.answers.AnswerFile;
import org.tutti.formats.answers.LabelHints;
import org.tutti.formats.answers.SideTables;
import org.tutti.formats.answers.Study;
import org.tutti.input.Checks;
import org.tutti.input.InvalidInputException;
import org.tutti.input.Json;
import org.tutti.report.Analysis;
import org.tutti.report.DistributionFile;
import org.tutti.report.Report;
import org.tutti.report.ReportPage;
import org.tutti.report.Summary;
import org.tutti.report.WhatIfs;
import org.tutti.stats.Figure;
import org.tutti.stats.aggregation.Model;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "analyze",
        sortOptions = false,
        description = "Report on the quality of a file of answers. Needs no server.")
final class AnalyzeCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "FILE",
            description = "CSV, TSV, .xlsx or JSON Lines, with a row for each answer or a column for each person.")
    Path file;

    @Option(names = "--json", description = "Print every figure as JSON, in place of the summary.")
    boolean json;

    @Option(names = "--html", paramLabel = "OUT", description = "Write the report as one page.")
    @Nullable
    Path html;

    @Option(
            names = "--distributions",
            paramLabel = "OUT",
            description = "Write each task's counts and posterior, as JSON Lines or, to a .csv file, as CSV.")
    @Nullable
    Path distributions;

    @Option(
            names = "--model",
            paramLabel = "NAME",
            defaultValue = "ensemble",
            description = "ensemble (the default), majority, dawid-skene or mace.")
    String model;

    @Option(names = "--by", paramLabel = "FIELD", description = "Split the figures by a field of the items.")
    @Nullable
    String by;

    @Option(names = "--items", paramLabel = "FILE", description = "Where that field is, if not among the answers.")
    @Nullable
    Path items;

    @Option(
            names = "--negative",
            paramLabel = "LABEL",
            description = "The label that means 'nothing here', for the F-measure.")
    @Nullable
    String negative;

    @Option(
            names = "--units",
            paramLabel = "N",
            description = "How many units could have been marked, if the file has only some.")
    @Nullable
    Integer units;

    @Option(
            names = "--merge",
            paramLabel = "A+B",
            description = "Also show the agreement if these labels were one. Can be repeated.")
    List<String> merges = new ArrayList<>();

    @Option(
            names = "--nested",
            paramLabel = "SEPARATOR",
            description = "What parts the levels of nested labels, such as '.'.")
    @Nullable
    String nesting;

    @Option(
            names = "--distances",
            paramLabel = "FILE",
            description = "A table of a, b and distance, for weighted measures.")
    @Nullable
    Path distances;

    @Option(names = "--glosses", paramLabel = "FILE", description = "A table of label and gloss, for gloss similarity.")
    @Nullable
    Path glosses;

    @Mixin
    ReadingOptions reading;

    @Override
    public Integer call() throws IOException {
        // Jackson takes a quarter of a second to start, which the reading of the file can hide.
        ForkJoinPool.commonPool().execute(() -> Json.write(Figure.of(0)));
        Model chosen = Model.named(model);
        WhatIfs whatIfs = new WhatIfs(negative, units, merges);
        WholeFile.checkApart(Stream.of(html, distributions), Stream.of(file, items, distances, glosses));
        Executor threads = new ForkJoinPool();
        try (Progress progress = new Progress()) {
            List<Analysis> steps = read(progress).stream()
                    .map(study -> Analysis.of(study, chosen, threads))
                    .map(this::grouped)
                    .toList();
            progress.now(() -> "Measuring agreement and fitting the model");
            Report report = Report.of(steps, whatIfs);
            progress.now(() -> "Writing");
            if (distributions != null) {
                writeDistributions(steps, distributions);
            }
            if (html != null) {
                WholeFile.write(
                        html,
                        out -> out.write(ReportPage.render(String.valueOf(file.getFileName()), report)
                                .getBytes(UTF_8)));
            }
            if (json) {
                Output.json(report);
            } else {
                Output.text(Summary.of(report));
            }
        }
        return 0;
    }

    private List<Study> read(Progress progress) {
        LabelHints hints = reading.hints(
                nesting,
                distances == null ? List.of() : reading.read(distances, SideTables::distances),
                glosses == null ? Map.of() : reading.read(glosses, SideTables::glosses));
        AnswerFile answers = AnswerFile.ofAnswers(reading.columns(items == null ? by : null));
        progress.now(() -> String.format(Locale.ROOT, "Reading, at row %,d", answers.rowsRead()));
        return reading.read(file, table -> answers.read(table, hints, reading.step));
    }

    private Analysis grouped(Analysis analysis) {
        if (items == null) {
            return analysis;
        }
        String field = Checks.required("--by", by);
        return analysis.groupedBy(reading.read(items, table -> SideTables.field(table, field)));
    }

    private static void writeDistributions(List<Analysis> steps, Path path) throws IOException {
        TableFormat format = TableFormat.ofFile(path).orElse(TableFormat.JSON_LINES);
        if (format != TableFormat.CSV && format != TableFormat.JSON_LINES) {
            throw new InvalidInputException("distributions are written as .jsonl or .csv, not ." + format.extension());
        }
        boolean csv = format == TableFormat.CSV;
        WholeFile.write(path, out -> {
            try (DistributionFile lines = csv ? DistributionFile.csv(out) : DistributionFile.jsonLines(out)) {
                for (Analysis step : steps) {
                    lines.writeAll(step);
                }
            }
        });
    }
}
