package org.tutti.play;

import java.time.Instant;
import java.util.Optional;
import org.tutti.campaign.TaskKind;
import org.tutti.platform.Problem;
import org.tutti.play.AnswerLog.Cause;
import org.tutti.play.AnswerLog.Ending;
import org.tutti.question.Value;

/** Applies a move to the assignment that it names, or refuses it. Repeating a move changes nothing. */
final class Referee {

    /** An answer to teaching gold, which earns feedback. */
    record Lesson(long taskId, Value value) {}

    private final AnswerLog log;
    private final Instant now;

    Referee(AnswerLog log, Instant now) {
        this.log = log;
        this.now = now;
    }

    Optional<Lesson> apply(Move move, Seat seat, Rules rules) {
        Assignment held = seat.held();
        if (move instanceof Move.Answer answer) {
            return held != null && answer.turn() == seat.turn()
                    ? answer(answer, seat, held, rules)
                    : answerAgain(answer, seat, rules);
        }
        if (move instanceof Move.Skip skip) {
            if (held != null && skip.turn() == seat.turn()) {
                forfeit(seat, Cause.SKIPPED);
            } else if (ending(seat, skip.turn()).cause() == Cause.ANSWERED) {
                throw Problem.conflict("you have answered this assignment, so it cannot be skipped");
            }
        } else if (held != null && held.deadline().isBefore(now)) {
            forfeit(seat, Cause.EXPIRED);
        }
        return Optional.empty();
    }

    /** A late answer is welcome for as long as its place has not been given away. */
    private Optional<Lesson> answer(Move.Answer answer, Seat seat, Assignment held, Rules rules) {
        Value value = rules.step(held.stepId()).question().read(answer.value());
        log.answer(seat.contributor(), held.kind(), value);
        seat.answer();
        return lesson(held.kind(), held.taskId(), value);
    }

    private Optional<Lesson> answerAgain(Move.Answer answer, Seat seat, Rules rules) {
        Ending ending = ending(seat, answer.turn());
        if (ending.cause() == Cause.EXPIRED) {
            throw new Problem(410, "this assignment has expired; ask for the next one");
        }
        if (ending.cause() == Cause.SKIPPED) {
            throw Problem.conflict("you have skipped this assignment");
        }
        Value value = rules.step(ending.stepId()).question().read(answer.value());
        if (!value.equals(ending.value())) {
            throw Problem.conflict("you have already answered this assignment, with another value");
        }
        return lesson(ending.kind(), ending.taskId(), value);
    }

    private void forfeit(Seat seat, Cause cause) {
        log.forfeit(seat.contributor(), cause);
        seat.release();
    }

    private Ending ending(Seat seat, int turn) {
        return log.endingOf(seat.contributor(), turn).orElseThrow(AssignmentId::notFound);
    }

    private static Optional<Lesson> lesson(TaskKind kind, long taskId, Value value) {
        return kind == TaskKind.TEACHING ? Optional.of(new Lesson(taskId, value)) : Optional.empty();
    }
}
