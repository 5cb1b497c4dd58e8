package org.tutti.stats.agreement;

import com.carrotsearch.hppc.LongArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.tutti.stats.Distribution;

/**
 * The sufficient statistics of Conger's kappa: for each label, the sum over people of its share among their answers,
 * and of that share's square. Shares are kept in fixed point, so that someone can be taken out and put back exactly.
 */
public final class ShareTally {
    /** Rounds a share by less than 1e-12, and leaves room for 8 million people. */
    private static final double ONE = 0x1p40;

    public record Sums(long people, List<Long> shares, long squares) {
        public static final Sums EMPTY = new Sums(0, List.of(), 0);

        double share(int label) {
            return label < shares.size() ? shares.get(label) / ONE : 0;
        }

        /** The chance that two different people agree, each answering by their own shares. */
        double chance() {
            double all = IntStream.range(0, shares.size())
                    .mapToDouble(label -> share(label) * share(label))
                    .sum();
            return (all - squares / ONE) / ((double) people * (people - 1));
        }
    }

    private final LongArrayList shares = new LongArrayList();
    private long people;
    private long squares;

    public ShareTally(Sums sums) {
        sums.shares.forEach(share -> shares.add(share));
        people = sums.people;
        squares = sums.squares;
    }

    public void add(Distribution person) {
        apply(person, 1);
    }

    public void remove(Distribution person) {
        apply(person, -1);
    }

    public Sums sums() {
        int used = shares.size();
        while (used > 0 && shares.get(used - 1) == 0) {
            used--;
        }
        return new Sums(people, Arrays.stream(shares.buffer, 0, used).boxed().toList(), squares);
    }

    private void apply(Distribution person, int sign) {
        people += person.total() > 0 ? sign : 0;
        for (int i = 0; i < person.distinct(); i++) {
            int label = person.labelAt(i);
            double share = person.shareAt(i);
            shares.resize(Math.max(shares.size(), label + 1));
            shares.set(label, shares.get(label) + sign * Math.round(share * ONE));
            squares += sign * Math.round(share * share * ONE);
        }
    }
}
