package org.tutti.play;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.tutti.campaign.Step;
import org.tutti.campaign.TaskKind;

/** Chooses someone's next task. It reads one or two decks, whatever the size of the campaign or of their past. */
final class Dealer {

    /** In a campaign of several steps, people stay with one question for this many turns. */
    private static final int TURNS_PER_STEP = 10;

    /** Where the decks are kept. */
    interface Shelf {

        /** The first deck with this number or a later one. Deals a new deck if there is none, and tasks are left. */
        Optional<Deck> firstFrom(Pile pile, int number);

        /** The redealt cards whose task this person has answered or skipped, as bits. */
        long doneWith(Deck deck, Contributor contributor);
    }

    private record Card(Deck deck, int index) {}

    private final Shelf shelf;
    private final GoldSchedule goldSchedule;
    private final RandomGenerator random;

    Dealer(Shelf shelf, GoldSchedule goldSchedule, RandomGenerator random) {
        this.shelf = shelf;
        this.goldSchedule = goldSchedule;
        this.random = random;
    }

    /** Gold is served only while there is work: checking someone who has nothing left to do would waste their time. */
    void lend(Seat seat, Rules rules, Instant now) {
        List<Step> steps = rules.steps();
        for (int tried = 0; tried < steps.size(); tried++) {
            Step step = steps.get((seat.turn() / TURNS_PER_STEP + tried) % steps.size());
            Optional<Card> work = find(seat, Pile.of(step, TaskKind.WORK));
            if (work.isPresent()) {
                take(seat, dueGold(seat, step).orElse(work.get()), step, rules, now);
                return;
            }
        }
    }

    private Optional<Card> dueGold(Seat seat, Step step) {
        GoldSchedule.History history = new GoldSchedule.History(
                seat.bookmark(Pile.of(step, TaskKind.WORK)).total(),
                seat.bookmark(Pile.of(step, TaskKind.AUDIT)).total(),
                seat.bookmark(Pile.of(step, TaskKind.TEACHING)).total());
        for (TaskKind kind : goldSchedule.due(history, random)) {
            Optional<Card> gold = find(seat, Pile.of(step, kind));
            if (gold.isPresent()) {
                return gold;
            }
        }
        return Optional.empty();
    }

    /** Moves the bookmark past each deck that has nothing for this person. */
    private Optional<Card> find(Seat seat, Pile pile) {
        while (true) {
            Optional<Deck> next = shelf.firstFrom(pile, seat.bookmark(pile).deck());
            if (next.isEmpty()) {
                return Optional.empty();
            }
            Deck deck = next.get();
            Bookmark mark = seat.bookmark(pile).at(deck.number());
            long unseen = deck.freeCards() & ~mark.taken();
            long open = unseen == 0 ? 0 : unseen & ~shelf.doneWith(deck, seat.contributor());
            seat.mark(pile, open == 0 ? mark.at(deck.number() + 1) : mark);
            if (open != 0) {
                return Optional.of(new Card(deck, anyBit(open)));
            }
        }
    }

    private void take(Seat seat, Card card, Step step, Rules rules, Instant now) {
        Deck deck = card.deck();
        deck.takePlace(card.index());
        seat.mark(deck.pile(), seat.bookmark(deck.pile()).taking(card.index()));
        seat.hold(new Assignment(
                step.id(),
                deck.task(card.index()),
                deck.pile().kind(),
                now.plusSeconds(step.definition().deadlineSeconds()),
                rules.guidelinesVersion(),
                step.question().drawOrder(random)));
    }

    private int anyBit(long bits) {
        long left = bits;
        for (int skipped = random.nextInt(Long.bitCount(bits)); skipped > 0; skipped--) {
            left &= left - 1;
        }
        return Long.numberOfTrailingZeros(left);
    }
}
