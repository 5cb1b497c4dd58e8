package org.tutti.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hamcrest.Matchers.equalTo;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.tutti.testing.Client;
import org.tutti.testing.Listener;
import org.tutti.testing.Player;
import org.tutti.testing.Program;
import org.tutti.testing.TestCampaign;
import org.tutti.testing.TestServer;

/** The life of a server that is given nothing: no token, no database, no Redis. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ServeIT {
    private Path data;
    private TestServer demo;
    private Client admin;

    @BeforeAll
    void start(@TempDir Path parent) throws IOException {
        data = parent.resolve("my data");
        demo = TestServer.start("demo", data, TestServer.freePort(), Map.of());
        admin = demo.as(StringUtils.substringBetween(demo.output(), "Admin token:  ", " "));
    }

    @AfterAll
    void stop() {
        demo.close();
    }

    @Test
    void theDemoPrintsItsLinksAndNothingAlarming() throws IOException {
        assertThat(demo.output())
                .startsWith("Tutti is ready")
                .contains(demo.url() + "/play/inference", demo.url() + "/console/enter?token=");
        admin.get("/campaigns/inference").body("status", equalTo("open"));
    }

    @Test
    void theDatabaseIsDurableAndWantsItsPassword() throws IOException, SQLException {
        String url = "jdbc:postgresql://127.0.0.1:"
                + Files.readAllLines(data.resolve("postgres/postmaster.pid")).get(3) + "/postgres";

        assertThatThrownBy(() -> DriverManager.getConnection(url, "postgres", "postgres"))
                .hasMessageContaining("password");
        try (Connection connection = DriverManager.getConnection(
                        url, "postgres", Files.readString(data.resolve("postgres.password")));
                ResultSet settings = connection.createStatement().executeQuery("""
                        SELECT concat_ws(' ', current_setting('fsync'), current_setting('synchronous_commit'),
                                              current_setting('listen_addresses'), current_setting('unix_socket_directories'))
                        """)) {
            settings.next();
            assertThat(settings.getString(1)).isEqualTo("on on 127.0.0.1 ");
        }
    }

    @Test
    void aTakenPortOrDataFolderGetsOneLine() throws IOException {
        assertThat(Program.run("serve", "--data", data.resolveSibling("other"), "--port", demo.port())
                        .err())
                .hasLineCount(1)
                .contains("port " + demo.port());
        assertThat(Program.run("serve", "--data", data, "--port", TestServer.freePort())
                        .err())
                .hasLineCount(1)
                .contains("another Tutti is using the data folder");
    }

    @Test
    @Order(Integer.MAX_VALUE - 1)
    void playAndLiveFiguresGoOnWithoutRedis() throws IOException {
        TestCampaign campaign = TestCampaign.draft(admin, 1).openWith(TestCampaign.numberedItems(3));
        try (Listener listener = new Listener(campaign)) {
            listener.awaitAnswers(0);
            ProcessHandle redis = demo.children().stream()
                    .filter(child -> child.info().command().orElse("").matches(".*(redis|valkey)[^/]*"))
                    .findFirst()
                    .orElseThrow();
            redis.destroyForcibly();

            campaign.join().playAll(turn -> "a");

            assertThat(listener.awaitAnswers(3).get("tasks_complete").asInt()).isEqualTo(3);
        }
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void stoppingLeavesNoProcessAndTheNextStartFindsEverything() throws IOException {
        List<ProcessHandle> children = demo.children();
        Player player = Player.join(demo.url(), "inference");
        player.answer(player.next(), "Yes");

        demo.close();

        assertThat(children).isNotEmpty().noneMatch(ProcessHandle::isAlive);
        assertThat(data.resolve("postgres/postmaster.pid")).doesNotExist();
        demo = TestServer.start("demo", data, demo.port(), Map.of());
        assertThat(demo.output()).doesNotContain("Admin token");
        assertThat(admin.text("/campaigns/inference/export/answers.csv")).contains(player.pseudonym());
    }
}
