package org.tutti.stats.variation;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.averagingDouble;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tutti.input.Spelling;
import org.tutti.stats.Tagset;
import org.tutti.stats.agreement.Coincidences;
import org.tutti.stats.agreement.LabelAgreement;

/**
 * Labels whose glosses share many words (Lesk 1986), which people can be expected to confuse (Passonneau et al. 2009).
 *
 * @param threshold the mean overlap of all pairs, plus one standard deviation
 * @param pairs those above it, most alike first
 */
public record GlossSimilarity(double threshold, List<Pair> pairs) {
    /** The overlap is the number of words in both glosses; the confusion is the label similarity that was observed. */
    public record Pair(String a, String b, int overlap, double confusion) {}

    private static final int MOST_PAIRS = 100;

    /** A word, or one character of a script that is written without spaces. */
    private static final Pattern WORD = Pattern.compile("\\p{IsHan}|[\\p{L}\\p{M}\\p{N}&&[^\\p{IsHan}]]+");

    private static final Set<String> FUNCTION_WORDS =
            Set.of("a an and are as at be by for from in is it of on or that the to which with".split(" "));

    /** Empty unless two labels have a gloss. */
    public static Optional<GlossSimilarity> of(Tagset tagset, Coincidences coincidences) {
        int[] glossed = IntStream.range(0, tagset.size())
                .filter(label -> tagset.glosses().containsKey(tagset.name(label)))
                .toArray();
        List<Set<String>> words = IntStream.of(glossed)
                .mapToObj(label -> words(tagset.glosses().getOrDefault(tagset.name(label), "")))
                .toList();
        LabelAgreement agreement = new LabelAgreement(coincidences);
        List<Pair> pairs = new ArrayList<>();
        for (int i = 0; i < glossed.length; i++) {
            for (int j = i + 1; j < glossed.length; j++) {
                int overlap = (int)
                        words.get(i).stream().filter(words.get(j)::contains).count();
                double confusion =
                        coincidences.at(glossed[i], glossed[j]) == 0 ? 0 : agreement.similarity(glossed[i], glossed[j]);
                pairs.add(new Pair(tagset.name(glossed[i]), tagset.name(glossed[j]), overlap, confusion));
            }
        }
        if (pairs.isEmpty()) {
            return Optional.empty();
        }
        double mean = pairs.stream().collect(averagingDouble(Pair::overlap));
        double threshold =
                mean + Math.sqrt(pairs.stream().collect(averagingDouble(pair -> Math.pow(pair.overlap - mean, 2))));
        return Optional.of(new GlossSimilarity(
                threshold,
                pairs.stream()
                        .filter(pair -> pair.overlap > threshold)
                        .sorted(comparingInt(pair -> -pair.overlap))
                        .limit(MOST_PAIRS)
                        .toList()));
    }

    private static Set<String> words(String gloss) {
        return WORD.matcher(Spelling.fold(gloss))
                .results()
                .map(MatchResult::group)
                .filter(word -> !FUNCTION_WORDS.contains(word))
                .collect(toSet());
    }
}
