package org.tutti.play;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.List;
import org.tutti.campaign.Campaign;
import org.tutti.campaign.Step;
import org.tutti.platform.Transaction;

/** What the play loop needs to know of a campaign, as of the moment that its lock was taken. */
record Rules(int campaignId, Campaign.Status status, int guidelinesVersion, List<Step> steps) {

    Step step(int id) {
        for (Step step : steps) {
            if (step.id() == id) {
                return step;
            }
        }
        throw new IllegalStateException("Campaign " + campaignId + " has no step " + id);
    }

    /** Keeps parsed steps between batches. The lock returns the revision, so no node needs telling of an edit. */
    static final class Book {

        private static final int MOST_CAMPAIGNS = 10_000;

        private record Edition(int campaignId, int revision) {}

        private final Cache<Edition, List<Step>> steps =
                Caffeine.newBuilder().maximumSize(MOST_CAMPAIGNS).build();

        Rules lookUp(Transaction transaction, AnswerLog.Lock lock) {
            List<Step> current = steps.get(
                    new Edition(lock.campaignId(), lock.revision()),
                    edition -> Step.allOf(transaction, edition.campaignId()));
            return new Rules(lock.campaignId(), lock.status(), lock.guidelinesVersion(), current);
        }
    }
}
