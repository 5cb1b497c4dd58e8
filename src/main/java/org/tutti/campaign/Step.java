package org.tutti.campaign;

import java.util.List;
import java.util.function.Function;
import org.tutti.input.Json;
import org.tutti.input.Spelling;
import org.tutti.platform.Problem;
import org.tutti.platform.Transaction;
import org.tutti.question.Question;

/**
 * A step of a campaign, as it stood when it was read.
 *
 * @param tasks those that want answers, which leaves out gold
 */
public record Step(int id, int campaignId, StepDefinition definition, long tasks, long goldTasks) {

    private static final String OF_CAMPAIGN = """
            SELECT id, definition, tasks, gold_tasks FROM step WHERE campaign_id = $1 ORDER BY position
            """;

    public static List<Step> allOf(Transaction transaction, int campaignId) {
        return transaction.list(
                OF_CAMPAIGN,
                row -> new Step(
                        row.getInteger(0),
                        campaignId,
                        Json.readStored(row.getString(1), StepDefinition.class),
                        row.getLong(2),
                        row.getLong(3)),
                campaignId);
    }

    /** Picks what belongs to the step that a path names. */
    public static <T> T named(String name, List<T> ofEachStep, Function<T, String> stepName) {
        return ofEachStep.stream()
                .filter(candidate -> stepName.apply(candidate).equals(name))
                .findFirst()
                .orElseThrow(() -> Problem.notFound(Spelling.unknown(
                        "step", name, ofEachStep.stream().map(stepName).toList())));
    }

    public String name() {
        return definition.name();
    }

    public Question question() {
        return definition.question();
    }
}
