package org.tutti.formats.answers;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.tutti.input.InvalidInputException;
import org.tutti.stats.Answers;
import org.tutti.stats.Scale;
import org.tutti.stats.Tagset;
import org.tutti.testing.Studies;

class AnswerFileTest {
    private static final String CLEAN = "1 r1 yes, 1 r2 no, 2 r1 no";

    @TempDir
    Path folder;

    private Study read(String name, String content, Columns columns, LabelHints hints) throws IOException {
        return Studies.read(Files.writeString(folder.resolve(name), content), columns, hints);
    }

    private static String describe(Study study) {
        Answers all = study.answers();
        return IntStream.range(0, all.size())
                .mapToObj(answer -> all.taskName(all.task(answer)) + " " + all.personName(all.person(answer)) + " "
                        + all.tagset().name(all.label(answer)))
                .collect(joining(", "));
    }

    static Stream<Arguments> spellings() {
        return Stream.of(
                arguments("a.csv", "item,worker,label\n1,r1,yes\n1,r2,no\n2,r1,no\n"),
                arguments(
                        "a.csv",
                        "Round one\n\nTask ID;Annotator;Answer;Text\n1; r1 ;yes;x\n1;r2;No;x\n;;;\n2;r1;no;y\n2;r2;;y\n3;r1;;z\n2;r1;no;y\n"),
                arguments(
                        "a.tsv",
                        "id\ttask\tworker\tlabel\n7\t1\tr1\tno\n8\t1\tr2\tno\nid\ttask\tworker\tlabel\n9\t2\tr1\tno\n10\t1\tr1\tyes\n"),
                arguments("a.csv", "id,text,r1,r2,comment\n1,x,yes,no,hard\n2,y,no,NA,\n"),
                arguments("a.csv", "id,doc_id,r1,r2,gold_label,majority vote\n1,d,yes,no,no,no\n2,d,no,,no,no\n"),
                arguments("a.csv", "r1,r2\nyes,no\nno,\n"),
                arguments("a.jsonl", "{\"id\": 1, \"r1\": \"yes\", \"r2\": \"no\"}\n{\"id\": 2, \"r1\": \"no\"}\n"),
                arguments(
                        "a.csv",
                        "item,step,contributor,value,status\n1,s,r1,yes,counted\n1,s,r2,no,counted\n2,s,r2,no,set_aside\n9,s,r1,no,gold\n2,s,r1,no,counted\n"));
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void everyShapeOfFileGivesTheSameAnswers(String name, String content) throws IOException {
        assertThat(describe(read(name, content, Columns.USUAL, LabelHints.NONE)))
                .isEqualTo(CLEAN);
    }

    @Test
    void aWorkbookIsReadFromTheSheetThatHasTheTable() throws IOException {
        Path file = folder.resolve("a.xlsx");
        try (OutputStream out = Files.newOutputStream(file);
                Workbook workbook = new Workbook(out, "Test", "1.0")) {
            workbook.newWorksheet("About").value(0, 0, "Round one");
            Worksheet sheet = workbook.newWorksheet("Labels");
            sheet.value(0, 0, "My study");
            List<List<String>> rows = List.of(List.of("r1", "r2"), List.of("yes", "no"), List.of("no"));
            sheet.value(2, 0, "Item");
            for (int row = 0; row < rows.size(); row++) {
                for (int column = 0; column < rows.get(row).size(); column++) {
                    sheet.value(row + 2, column + 1, rows.get(row).get(column));
                }
            }
            sheet.value(3, 0, 1);
            sheet.value(4, 0, 2.0);
        }

        assertThat(describe(Studies.read(file, Columns.USUAL, LabelHints.NONE))).isEqualTo(CLEAN);
    }

    @Test
    void columnsWithOtherNamesCanBeNamed() throws IOException {
        assertThat(describe(read(
                        "a.csv",
                        "what,who,said\n1,r1,yes\n1,r2,no\n2,r1,no\n",
                        new Columns("what", "WHO", "said", List.of(), List.of(), null),
                        LabelHints.NONE)))
                .isEqualTo(CLEAN);
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                arguments("what,who,said\n1,r1,yes\n1,r2,no\n2,r1,no\n", "They are 'what', 'who', 'said'"),
                arguments("item,who,label\n1,r1,yes\n1,r2,no\n", "They are 'item', 'who', 'label'"),
                arguments("item,who,said\n1,1,1\n1,2,2\n", "They are 'item', 'who', 'said'"),
                arguments("item,worker,label,answer\n1,r1,a,b\n", "which of 'label', 'answer'"),
                arguments("item,worker,label\n1,r1,a\n1,,b\n", "line 3: 'worker' is empty"),
                arguments("item,worker,label\n,r1,a\n", "line 2: an answer has no item"),
                arguments("item,pos,neg,neu\n1,2,1,0\n2,0,1,2\n3,1,2,0\n", "--counts"),
                arguments("item,annotator1,label1,annotator2,label2\n1,x,a,y,b\n", "cannot tell"),
                arguments("id,sentence_id,worker,label\n1,1,r1,a\n", "which of 'id', 'sentence_id'"),
                arguments("task,id,worker,label\nt,1,r1,a\nt,2,r1,b\nt,3,r1,a\n", "2 of 3 answers repeat"),
                arguments("r1,r2\n1.5,2.5\n3.5,#DIV/0!\n", "cannot be read as such: '#DIV/0!'"),
                arguments("item,label,count,share\n1,a,2,1.0\n1,b,1,0.5\n", "sets cannot be rebuilt"),
                arguments("item,worker,label\n", "no answers"),
                arguments("item,label,count\n1,a,1e9\n", "line 2: a count must be a whole number"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void whatCannotBeToldIsRefused(String content, String message) {
        assertThatThrownBy(() -> read("a.csv", content, Columns.USUAL, LabelHints.NONE))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '/',
            value = {
                "1;1.0;10;2/NOMINAL/1 2 10",
                "1,5;2;NaN;1.50/INTERVAL/1.5 2",
                "b|a;a|B;c;a|b/SET/a|b c",
                "['b', 'a'];a|b;['c'];c/SET/a|b c",
                "[CLS];x;y;x/NOMINAL/[CLS] x y"
            })
    void theScaleFollowsFromTheLabels(String cells, Scale scale, String labels) throws IOException {
        Tagset tagset = read("a.csv", "r1;r2;r3;r4\n" + cells + "\n", Columns.USUAL, LabelHints.NONE)
                .answers()
                .tagset();

        assertThat(tagset.scale()).isEqualTo(scale);
        assertThat(String.join(" ", tagset.names())).isEqualToIgnoringCase(labels);
    }

    @Test
    void anOrdinalScaleOfWordsNeedsItsOrder() throws IOException {
        String content = "r1,r2\nlow,high\n";

        assertThatThrownBy(() -> read("a.csv", content, Columns.USUAL, Studies.on(Scale.ORDINAL)))
                .hasMessageContaining("--labels");
        assertThat(read(
                                "a.csv",
                                content,
                                Columns.USUAL,
                                new LabelHints(
                                        Scale.ORDINAL,
                                        List.of("low", "mid", "high"),
                                        List.of(),
                                        null,
                                        List.of(),
                                        Map.of()))
                        .answers()
                        .tagset()
                        .values())
                .containsExactly(0.0, 1.0, 2.0);
    }

    @Test
    void wholeNumbersFromASliderAreNotCategories() throws IOException {
        String rows = IntStream.range(0, 30)
                .mapToObj(n -> n + "," + 3 * n + "," + (3 * n + 2) + "\n")
                .collect(joining("", "id,r1,r2\n", "Mean,43.5,45.5\n"));

        Answers answers = read("a.csv", rows, Columns.USUAL, LabelHints.NONE).answers();

        assertThat(answers.tagset().scale()).isEqualTo(Scale.INTERVAL);
        assertThat(answers.tasks()).isEqualTo(30);
    }
}
