package org.tutti.question;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.random.RandomGenerator;

/** What is asked of a task. Each type knows its valid answers, and how its gold is written and matched. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes(@JsonSubTypes.Type(value = ChoiceQuestion.class, name = "choice"))
public sealed interface Question permits ChoiceQuestion {

    String prompt();

    /** The fields of an item that contributors see, in order. They see no other. */
    List<String> show();

    List<Label> labels();

    List<Gap> distances();

    /** Checks what a contributor sent. */
    Value read(JsonNode sent);

    /** Reads the accepted answers from the gold cell of an items file. */
    Gold readGold(String cell);

    /** An order in which to offer the labels, as positions in {@link #labels()}. */
    List<Integer> drawOrder(RandomGenerator random);

    /** The question as one contributor sees it. */
    Posed pose(List<Integer> order);

    /** Whether answers given to {@code earlier} mean the same under this question. */
    boolean keepsMeaningOf(Question earlier);

    default List<String> labelNames() {
        return labels().stream().map(Label::name).toList();
    }

    /** A question ready to be shown, its labels in the order drawn for the assignment. */
    record Posed(String type, String prompt, List<String> show, List<Label> labels) {}
}
