package org.tutti.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.Scanner;
import java.util.concurrent.CopyOnWriteArrayList;
import org.tutti.input.Json;

/** Follows a campaign's event stream. */
public final class Listener implements AutoCloseable {
    private final InputStream stream;
    private final List<JsonNode> metrics = new CopyOnWriteArrayList<>();

    public Listener(TestCampaign campaign) {
        HttpRequest request = HttpRequest.newBuilder(
                        URI.create(campaign.staff().url() + "/api/v1" + campaign.path() + "/events"))
                .header("Authorization", "Bearer " + campaign.staff().token())
                .version(HttpClient.Version.HTTP_1_1)
                .build();
        stream = HttpClient.newHttpClient()
                .sendAsync(request, BodyHandlers.ofInputStream())
                .join()
                .body();
        new Thread(this::read).start();
    }

    public JsonNode awaitAnswers(long answers) {
        Eventually.until(() -> !metrics.isEmpty() && latest().get("answers").asLong() == answers);
        return latest();
    }

    private JsonNode latest() {
        return metrics.get(metrics.size() - 1);
    }

    private void read() {
        Scanner lines = new Scanner(stream, UTF_8);
        while (lines.hasNextLine()) {
            if (lines.nextLine().equals("event:metrics")) {
                metrics.add(Json.readStored(lines.nextLine().substring("data:".length()), JsonNode.class));
            }
        }
    }

    @Override
    public void close() throws IOException {
        stream.close();
    }
}
