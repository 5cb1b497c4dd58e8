package org.tutti.insight;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.tutti.formats.TableFormat;
import org.tutti.input.Spelling;
import org.tutti.platform.Problem;
import org.tutti.platform.Transaction;

/** A file that a campaign can be downloaded as. */
record Export(String file, String mediaType, Writing writing) {

    static final int ROWS_PER_FETCH = 2000;

    private static final String CSV = "text/csv; charset=utf-8";
    private static final String JSON_LINES = TableFormat.JSON_LINES.mediaType();

    static final List<Export> ALL = List.of(
            new Export("answers.csv", CSV, AnswerExport::csv),
            new Export("answers.jsonl", JSON_LINES, AnswerExport::jsonLines),
            new Export("distributions.csv", CSV, DistributionExport::csv),
            new Export("distributions.jsonl", JSON_LINES, DistributionExport::jsonLines),
            new Export("items.jsonl", JSON_LINES, ItemExport::jsonLines));

    /** Closes the stream only once the file is whole, so that a client can tell a broken download from a short one. */
    @FunctionalInterface
    interface Writing {
        void write(Transaction snapshot, int campaignId, OutputStream out) throws IOException;
    }

    static Export named(String file) {
        return ALL.stream()
                .filter(export -> export.file.equals(file))
                .findFirst()
                .orElseThrow(() -> Problem.notFound(Spelling.unknown(
                        "export", file, ALL.stream().map(Export::file).toList())));
    }
}
