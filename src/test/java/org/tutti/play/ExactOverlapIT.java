package org.tutti.play;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.tutti.testing.Player;
import org.tutti.testing.Player.Reply;
import org.tutti.testing.SharedServer;
import org.tutti.testing.TestCampaign;
import org.tutti.testing.TestServer;

@ExtendWith(SharedServer.class)
class ExactOverlapIT {
    private static final int PLAYERS = 200;
    private static final int TASKS = 1500;
    private static final int WANTED = 5;

    @Test
    void everyTaskGetsItsAnswersThoughPlayersSkipVanishAndSendTwice(TestServer server) {
        String definition = TestCampaign.definition("[a, b, c]", "answers: " + WANTED + "\n    deadline_seconds: 3");
        TestCampaign campaign =
                TestCampaign.post(server.admin(), definition).openWith(TestCampaign.numberedItems(TASKS));

        Player.together(PLAYERS, n -> playUnreliably(campaign.join(), new Random(n), n % 4 == 0));

        Map<String, List<String>> people = campaign.lines("answers.jsonl").stream()
                .collect(groupingBy(
                        answer -> answer.get("item").asText(),
                        mapping(answer -> answer.get("contributor").asText(), toList())));
        assertThat(people).hasSize(TASKS);
        assertThat(people.values())
                .allSatisfy(task -> assertThat(task).hasSize(WANTED).doesNotHaveDuplicates());
        assertThat(campaign.metrics().get("tasks_complete").asInt()).isEqualTo(TASKS);
    }

    private static void playUnreliably(Player player, Random random, boolean mayVanish) {
        Reply turn = player.next();
        while (!turn.reason().equals("finished")) {
            double dice = random.nextDouble();
            if (turn.status() == 410) {
                turn = player.next();
            } else if (!turn.hasAssignment()) {
                LockSupport.parkNanos(Duration.ofMillis(300).toNanos());
                turn = player.next();
            } else if (mayVanish && dice < 0.1) {
                return;
            } else if (dice > 0.9) {
                turn = player.skip(turn);
            } else {
                turn = dice > 0.8 ? answerTwiceAtOnce(player, turn) : player.answer(turn, "a");
            }
        }
    }

    private static Reply answerTwiceAtOnce(Player player, Reply turn) {
        Reply[] replies = new Reply[2];
        Player.together(2, n -> replies[n] = player.answer(turn, "b"));
        assertThat(replies[0].status()).isEqualTo(replies[1].status());
        return replies[0];
    }
}
