package org.tutti.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tutti.stats.Answers;
import org.tutti.stats.Figure;
import org.tutti.stats.Scale;
import org.tutti.stats.agreement.Agreement;
import org.tutti.stats.agreement.Pairs;

/** Everything on one step. It starts as step metrics do, so a script that reads those reads this. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record StepReport(
        String step,
        int tasks,
        int contributors,
        int answers,
        Map<String, Figure> agreement,
        Scale scale,
        Headline headline,
        List<String> notes,
        List<LabelRow> byLabel,
        List<GroupRow> byGroup,
        @JsonUnwrapped Confusions confusions,
        @JsonUnwrapped PairsSection pairs,
        Variation variation,
        @Nullable Marking marking,
        List<Merge> merges,
        String model,
        List<LikelyError> likelyErrors,
        List<ContributorRow> byContributor,
        String methods) {

    public static StepReport of(Analysis analysis, WhatIfs whatIfs) {
        Answers answers = analysis.answers();
        Agreement agreement = Agreement.of(answers);
        Map<String, Figure> figures = agreement.figuresWithIntervals(answers);
        Headline headline = Headline.of(answers, figures);
        Confusions confusions = Confusions.of(answers, agreement.coincidences());
        List<String> notes = new ArrayList<>(analysis.study().notes());
        Marking.prevalenceNote(answers).ifPresent(notes::add);
        if (answers.size() > 0 && answers.size() == answers.tasks()) {
            notes.add("No item has two answers. In a file, check that the column of items is not one of row numbers.");
        }
        if (!answers.arePeopleKnown()) {
            notes.add("The file does not say who answered, so there are no figures on people.");
        } else if (!Pairs.areAffordable(answers)) {
            notes.add("Tasks have too many answers to compare every pair of people.");
        }
        return new StepReport(
                analysis.study().step(),
                answers.tasks(),
                answers.arePeopleKnown() ? answers.people() : 0,
                answers.size(),
                figures,
                answers.tagset().scale(),
                headline,
                notes,
                LabelRow.allOf(answers, agreement.coincidences()),
                GroupRow.allOf(analysis.study()),
                confusions,
                PairsSection.of(answers),
                Variation.of(answers),
                Marking.of(answers, agreement.coincidences(), whatIfs).orElse(null),
                Merge.allOf(answers, whatIfs),
                analysis.aggregate().modelName(),
                LikelyError.ranked(analysis),
                ContributorRow.allOf(analysis),
                Methods.paragraph(analysis, headline));
    }
}
