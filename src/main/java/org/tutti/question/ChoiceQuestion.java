package org.tutti.question;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tutti.input.Checks;
import org.tutti.input.InvalidInputException;
import org.tutti.input.Spelling;

/**
 * Pick one label.
 *
 * @param distances how far apart some labels are, for weighted measures
 * @param ordered whether the labels keep their order; otherwise it is shuffled, so that position favours none
 */
public record ChoiceQuestion(
        String prompt,
        List<String> show,
        List<Label> labels,
        boolean ordered,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Gap> distances)
        implements Question {

    private static final int MAX_LABELS = 1000;
    private static final int MAX_DISTANCES = 20_000;

    @JsonCreator
    public static ChoiceQuestion of(
            @JsonProperty("prompt") @Nullable String prompt,
            @JsonProperty("show") @Nullable List<String> show,
            @JsonProperty("labels") @Nullable List<Label> labels,
            @JsonProperty("ordered") boolean ordered,
            @JsonProperty("distances") @Nullable List<Gap> distances) {
        List<Label> checked = Checks.distinct("labels", labels, 2, MAX_LABELS, Label::name);
        List<Gap> gaps =
                Checks.distinct("distances", requireNonNullElse(distances, List.of()), 0, MAX_DISTANCES, Gap::pair);
        Set<String> names = checked.stream().map(Label::name).collect(toSet());
        gaps.stream()
                .flatMap(gap -> Stream.of(gap.a(), gap.b()))
                .filter(name -> !names.contains(name))
                .forEach(name -> {
                    throw new InvalidInputException("distances: " + Spelling.unknown("label", name, names));
                });
        return new ChoiceQuestion(
                Checks.text("prompt", prompt, 1000), ItemColumn.showable(show), checked, ordered, gaps);
    }

    @Override
    public Value read(JsonNode sent) {
        if (!sent.isTextual() && !sent.isNumber()) {
            throw new InvalidInputException("'value' must be one of " + Spelling.list(labelNames()));
        }
        for (Label label : labels) {
            if (label.name().equals(sent.asText())) {
                return new Value(label.name());
            }
        }
        throw new InvalidInputException("value: " + Spelling.unknown("label", sent.asText(), labelNames()));
    }

    @Override
    public Gold readGold(String cell) {
        List<String> typed = find(cell).isPresent() ? List.of(cell) : LabelList.split(cell);
        return new Gold(typed.stream()
                .map(name -> find(name)
                        .orElseThrow(() -> new InvalidInputException(Spelling.unknown("label", name, labelNames()))))
                .distinct()
                .toList());
    }

    private Optional<Value> find(String typed) {
        String folded = Spelling.fold(typed);
        return labels.stream()
                .filter(label -> Spelling.fold(label.name()).equals(folded))
                .findFirst()
                .map(label -> new Value(label.name()));
    }

    @Override
    public List<Integer> drawOrder(RandomGenerator random) {
        List<Integer> order = new ArrayList<>(labels.size());
        for (int label = 0; label < labels.size(); label++) {
            order.add(ordered ? label : random.nextInt(label + 1), label);
        }
        return order;
    }

    @Override
    public Posed pose(List<Integer> order) {
        return new Posed("choice", prompt, show, order.stream().map(labels::get).toList());
    }

    /** Stored answers and tallies refer to labels by position, so new labels go at the end. */
    @Override
    public boolean keepsMeaningOf(Question earlier) {
        return earlier instanceof ChoiceQuestion
                && show.equals(earlier.show())
                && Collections.indexOfSubList(labelNames(), earlier.labelNames()) == 0;
    }
}
