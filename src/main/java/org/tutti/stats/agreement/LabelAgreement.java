package org.tutti.stats.agreement;

import org.tutti.stats.Figure;

/** Agreement on single labels and on pairs of them, all read off the coincidence matrix. */
public final class LabelAgreement {
    private static final String UNUSED = "no task with two answers has this label";

    private final Coincidences matrix;
    private final double within;
    private final double among;

    public LabelAgreement(Coincidences matrix) {
        this.matrix = matrix;
        within = 2 * matrix.confusions().mapToDouble(Coincidences.Cell::weight).sum();
        among = Weights.sum(matrix.margins(), label -> matrix.total() - matrix.margin(label));
    }

    /** Nominal alpha once every other label is merged into one. */
    public Figure alphaAgainstRest(int label) {
        double uses = matrix.margin(label);
        return uses == 0
                ? Figure.undefined(UNUSED)
                : alpha(uses - matrix.at(label, label), uses * (matrix.total() - uses));
    }

    /** Nominal alpha if two labels were one. */
    public Figure alphaIfMerged(int first, int second) {
        return alpha(within - 2 * matrix.at(first, second), among - 2 * matrix.margin(first) * matrix.margin(second));
    }

    /** The chance that when one person gives the label, another does too. Between two people, it is their F-measure. */
    public Figure f1(int label) {
        return Figure.ratio(matrix.at(label, label), matrix.margin(label), UNUSED);
    }

    /** The F-measure over all labels but the one that means "nothing here". */
    public Figure f1Without(int negative) {
        return ofMarked(matrix.total() - within - matrix.at(negative, negative), negative);
    }

    /** The same, counting any two labels but the negative one as a match. */
    public Figure f1OfMarking(int negative) {
        return ofMarked(matrix.total() - 2 * matrix.margin(negative) + matrix.at(negative, negative), negative);
    }

    /** Fort et al. (2012): how often a use of one label meets the other, averaged over the two directions. */
    public double similarity(int first, int second) {
        return (matrix.at(first, second) / matrix.margin(first) + matrix.at(first, second) / matrix.margin(second)) / 2;
    }

    private Figure ofMarked(double matching, int negative) {
        return Figure.ratio(
                matching, matrix.total() - matrix.margin(negative), "nobody marked a task that has two answers");
    }

    private Figure alpha(double disagreeing, double expected) {
        return Figure.ratio(expected - disagreeing * (matrix.total() - 1), expected, Estimate.NO_VARIETY);
    }
}
