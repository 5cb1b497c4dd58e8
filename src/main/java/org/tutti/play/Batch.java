package org.tutti.play;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.security.SecureRandom;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.tutti.campaign.Campaign;
import org.tutti.input.InvalidInputException;
import org.tutti.platform.Problem;
import org.tutti.platform.Transaction;
import org.tutti.play.Referee.Lesson;

/**
 * One transaction of the play loop: lock the campaigns, end the old assignments, lend new ones. The lock is what makes
 * overlap exact on any number of nodes, and it is taken once for hundreds of requests.
 */
final class Batch {

    /** A fresh seed for each batch: someone who could predict the draws would know which tasks are checks. */
    private static final SecureRandom SEEDS = new SecureRandom();

    private record Accepted(Request request, Seat seat, Rules rules, Optional<Lesson> lesson) {
        boolean wantsTask() {
            return seat.held() == null
                    && rules.status() == Campaign.Status.OPEN
                    && !(request.move() instanceof Move.Expire);
        }
    }

    private final Transaction transaction;
    private final Rules.Book rulebook;
    private final Turns.Recent recentTasks;
    private final GoldSchedule goldSchedule;
    private final List<Runnable> replies = new ArrayList<>();

    Batch(Transaction transaction, Rules.Book rulebook, Turns.Recent recentTasks, GoldSchedule goldSchedule) {
        this.recentTasks = recentTasks;
        this.transaction = transaction;
        this.rulebook = rulebook;
        this.goldSchedule = goldSchedule;
    }

    /** Takes one request at most from each contributor. Returns the replies, to be sent after the commit. */
    List<Runnable> play(List<Request> requests) {
        List<Contributor> contributors =
                requests.stream().map(Request::contributor).toList();
        AnswerLog log = new AnswerLog(transaction, contributors);
        Supplier<List<Seat>> seats = Seats.read(transaction, contributors);
        List<AnswerLog.Lock> locks = log.awaitLocks();
        Instant now = locks.get(locks.size() - 1).now();

        List<Accepted> accepted = referee(requests, seats.get(), locks, new Referee(log, now));
        log.writeForfeits(now);
        List<Accepted> wanting = accepted.stream().filter(Accepted::wantsTask).toList();
        lend(wanting, now, () -> log.writeAnswers(now));
        Seats.write(
                transaction,
                accepted.stream().map(Accepted::seat).filter(Seat::isChanged).toList(),
                now);

        Set<Long> waiting = Seats.mayGetMore(
                transaction,
                wanting.stream()
                        .filter(Accepted::wantsTask)
                        .map(play -> play.seat().contributor())
                        .toList());
        Turns turns = new Turns(recentTasks, waiting);
        accepted.forEach(play -> turns.prepare(play.seat(), play.lesson()));
        replies.add(turns.read(transaction));
        accepted.forEach(play ->
                replies.add(() -> play.request().reply().complete(turns.of(play.seat(), play.rules(), play.lesson()))));
        return replies;
    }

    private List<Accepted> referee(
            List<Request> requests, List<Seat> seats, List<AnswerLog.Lock> locks, Referee referee) {
        Map<Integer, Rules> campaigns =
                locks.stream().collect(toMap(AnswerLog.Lock::campaignId, lock -> rulebook.lookUp(transaction, lock)));
        Map<Long, Seat> seatsById =
                seats.stream().collect(toMap(seat -> seat.contributor().id(), seat -> seat));
        List<Accepted> accepted = new ArrayList<>();
        for (Request request : requests) {
            Seat seat = requireNonNull(seatsById.get(request.contributor().id()));
            Rules rules = requireNonNull(campaigns.get(request.contributor().campaignId()));
            try {
                accepted.add(new Accepted(request, seat, rules, referee.apply(request.move(), seat, rules)));
            } catch (Problem | InvalidInputException refusal) {
                replies.add(() -> request.reply().fail(refusal));
            }
        }
        return accepted;
    }

    private void lend(List<Accepted> wanting, Instant now, Runnable meanwhile) {
        Collection<Rules> campaigns = wanting.stream()
                .collect(toMap(play -> play.rules().campaignId(), Accepted::rules, (same, again) -> same))
                .values();
        Decks decks = new Decks(
                transaction, campaigns, wanting.stream().map(Accepted::seat).toList(), meanwhile);
        Dealer dealer = new Dealer(decks, goldSchedule, new SplittableRandom(SEEDS.nextLong()));
        wanting.forEach(play -> dealer.lend(play.seat(), play.rules(), now));
        decks.write();
    }
}
