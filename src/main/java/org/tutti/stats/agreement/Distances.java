package org.tutti.stats.agreement;

import static java.util.Comparator.comparingDouble;

import com.carrotsearch.hppc.LongDoubleHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.tutti.question.Gap;
import org.tutti.stats.Numbering;
import org.tutti.stats.Tagset;

/** The distances that suit each kind of label. */
final class Distances {
    private Distances() {}

    static Distance linear(Tagset tagset) {
        return (first, second) -> Math.abs(tagset.value(first) - tagset.value(second));
    }

    static Distance interval(Tagset tagset) {
        return new Distance.Squared(tagset::value);
    }

    static Distance ratio(Tagset tagset) {
        return (first, second) -> {
            double sum = tagset.value(first) + tagset.value(second);
            double relative = sum == 0 ? 0 : (tagset.value(first) - tagset.value(second)) / sum;
            return relative * relative;
        };
    }

    /** Two ranks are as far apart as there are answers between them. */
    static Distance ordinal(Tagset tagset, Coincidences coincidences) {
        double[] midRanks = new double[tagset.size()];
        double below = 0;
        for (int label : IntStream.range(0, tagset.size())
                .boxed()
                .sorted(comparingDouble(tagset::value))
                .toList()) {
            midRanks[label] = below + coincidences.margin(label) / 2;
            below += coincidences.margin(label);
        }
        return new Distance.Squared(label -> midRanks[label]);
    }

    static Distance jaccard(Tagset tagset) {
        return ofSets(tagset, 1, 1);
    }

    /** Passonneau (2006): Jaccard, discounted unless one set includes the other, and more when neither does. */
    static Distance masi(Tagset tagset) {
        return ofSets(tagset, 2 / 3.0, 1 / 3.0);
    }

    /** The part of the longer path that two labels do not share. */
    static Distance nested(Tagset tagset) {
        return (first, second) -> {
            List<String> one = tagset.parts().get(first);
            List<String> other = tagset.parts().get(second);
            int common = 0;
            while (common < Math.min(one.size(), other.size())
                    && one.get(common).equals(other.get(common))) {
                common++;
            }
            return 1 - (double) common / Math.max(one.size(), other.size());
        };
    }

    static Distance custom(Tagset tagset) {
        LongDoubleHashMap table = new LongDoubleHashMap();
        for (Gap gap : tagset.distances()) {
            table.put(Count.key(tagset.find(gap.a()), tagset.find(gap.b())), gap.distance());
            table.put(Count.key(tagset.find(gap.b()), tagset.find(gap.a())), gap.distance());
        }
        return (first, second) -> first == second ? 0 : table.getOrDefault(Count.key(first, second), 1);
    }

    private static Distance ofSets(Tagset tagset, double ifIncluded, double ifOverlapping) {
        Numbering members = new Numbering();
        int[][] sets = tagset.parts().stream()
                .map(set -> set.stream().mapToInt(members::of).sorted().toArray())
                .toArray(int[][]::new);
        return (first, second) -> {
            if (first == second) {
                return 0;
            }
            int common = 0;
            for (int member : sets[first]) {
                common += Arrays.binarySearch(sets[second], member) >= 0 ? 1 : 0;
            }
            double jaccard = (double) common / (sets[first].length + sets[second].length - common);
            return 1
                    - jaccard
                            * (common == Math.min(sets[first].length, sets[second].length)
                                    ? ifIncluded
                                    : ifOverlapping);
        };
    }
}
