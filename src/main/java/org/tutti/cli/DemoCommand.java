package org.tutti.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "demo", description = "Serve the bundled games.")
final class DemoCommand implements Callable<Integer> {

    @Mixin
    ServerOptions options;

    @Override
    public Integer call() throws IOException {
        List<CampaignFolder> games;
        try (Stream<Path> folders = Files.list(Path.of(System.getProperty("tutti.home", "."), "game-content"))) {
            games = folders.filter(Files::isDirectory)
                    .sorted()
                    .map(folder -> CampaignFolder.read(folder, UTF_8))
                    .toList();
        }
        return new Server(options, "demo", api -> load(games, api)).run();
    }

    /** A game that an earlier demo loaded is left as it is, with its answers and any edits. */
    private static List<String> load(List<CampaignFolder> games, ApiClient api) throws IOException {
        List<String> lines = new ArrayList<>();
        for (CampaignFolder game : games) {
            Optional<JsonNode> loaded = api.find(game.apiPath()).filter(campaign -> !CampaignFolder.isDraft(campaign));
            lines.add("  Play:         "
                    + (loaded.isPresent()
                            ? loaded.get().path("link").asText()
                            : game.push(api, true).link()));
        }
        return lines;
    }
}
