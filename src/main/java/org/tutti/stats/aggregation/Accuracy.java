package org.tutti.stats.aggregation;

/** How often people are right. An answer is left out of the accuracy that judges it, or it would vouch for itself. */
final class Accuracy {
    /** Someone's accuracy is the crowd's until they have given about this many answers. */
    private static final double PRIOR_ANSWERS = 5;

    private final Candidates candidates;
    private final double[] right;
    private final double crowd;
    private double ofPerson;
    private int answers;

    Accuracy(Beliefs beliefs) {
        candidates = beliefs.candidates;
        right = new double[candidates.task.length];
        double sum = 0;
        for (int place = 0; place < right.length; place++) {
            right[place] = beliefs.inLabel(candidates.task[place], candidates.given[place]);
            sum += right[place];
        }
        crowd = (sum + 1) / (right.length + 2);
    }

    double ofCrowd() {
        return crowd;
    }

    void turnTo(int person) {
        answers = candidates.from[person + 1] - candidates.from[person];
        ofPerson = 0;
        for (int place = candidates.from[person]; place < candidates.from[person + 1]; place++) {
            ofPerson += right[place];
        }
    }

    /** That of the person at hand, on their other answers. */
    double without(int place) {
        return (ofPerson - right[place] + PRIOR_ANSWERS * crowd) / (answers - 1 + PRIOR_ANSWERS);
    }
}
