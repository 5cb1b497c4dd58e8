package org.tutti.stats.variation;

import com.carrotsearch.hppc.IntDoubleHashMap;
import java.util.ArrayList;
import java.util.List;
import org.tutti.stats.Answers;
import org.tutti.stats.agreement.Count;
import org.tutti.stats.agreement.PairTable;

/**
 * "When one person says this, another says that", on the tasks that both answered (Passonneau et al. 2010). A rule with
 * two different labels shows a disagreement that is systematic.
 *
 * @param support the share of those tasks on which the first says it
 * @param confidence the share of these on which the second says theirs
 */
public record AssociationRule(
        String when, String says, String then, String thenSays, long tasks, double support, double confidence) {
    private static final double THRESHOLD = 0.2;

    /** In both directions, with support and confidence above the threshold. */
    public static List<AssociationRule> of(PairTable pair, Answers answers) {
        long tasks = pair.tasks();
        String first = answers.personName((int) pair.first());
        String second = answers.personName((int) pair.second());
        IntDoubleHashMap firsts = pair.margin(Count::first);
        IntDoubleHashMap seconds = pair.margin(Count::second);
        List<AssociationRule> rules = new ArrayList<>();
        for (Count cell : pair.cells()) {
            String ofFirst = answers.tagset().name(cell.first());
            String ofSecond = answers.tagset().name(cell.second());
            double byFirst = firsts.get(cell.first());
            double bySecond = seconds.get(cell.second());
            rules.add(new AssociationRule(
                    first, ofFirst, second, ofSecond, tasks, byFirst / tasks, cell.count() / byFirst));
            rules.add(new AssociationRule(
                    second, ofSecond, first, ofFirst, tasks, bySecond / tasks, cell.count() / bySecond));
        }
        rules.removeIf(rule -> rule.support <= THRESHOLD || rule.confidence <= THRESHOLD);
        return rules;
    }

    public boolean disagrees() {
        return !says.equals(thenSays);
    }
}
