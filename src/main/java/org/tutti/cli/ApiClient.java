package org.tutti.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.tutti.input.InvalidInputException;
import org.tutti.input.Json;

/** Talks to a server for the commands. A refusal becomes an error that carries the server's own words. */
final class ApiClient {

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(10))
            .build();

    private final String url;
    private final String token;

    ApiClient(String url, String token) {
        this.url = url.replaceAll("/+$", "");
        this.token = token;
    }

    static ApiClient fromEnvironment() {
        String url = Environment.get("TUTTI_URL").orElse("http://localhost:8080");
        if (!url.matches("https?://\\S+")) {
            throw new InvalidInputException("TUTTI_URL must start with http:// or https://");
        }
        String token = Environment.get("TUTTI_TOKEN")
                .or(() -> Environment.get("TUTTI_ADMIN_TOKEN"))
                .orElseThrow(() -> new InvalidInputException(
                        "set TUTTI_TOKEN to the admin token, or to an API token from the console"));
        return new ApiClient(url, token);
    }

    Optional<JsonNode> find(String path) throws IOException {
        HttpResponse<InputStream> response = call(request(path));
        if (response.statusCode() == 404) {
            response.body().close();
            return Optional.empty();
        }
        return Optional.of(json(response));
    }

    JsonNode send(String method, String path, Object body) throws IOException {
        return json(call(request(path)
                .header("Content-Type", "application/json")
                .method(method, BodyPublishers.ofString(Json.write(body)))));
    }

    JsonNode upload(String method, String path, Path file, String mediaType) throws IOException {
        return json(call(request(path).header("Content-Type", mediaType).method(method, BodyPublishers.ofFile(file))));
    }

    InputStream download(String path) throws IOException {
        return body(call(request(path)));
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(url + "/api/v1" + path)).header("Authorization", "Bearer " + token);
    }

    private HttpResponse<InputStream> call(HttpRequest.Builder request) throws IOException {
        try {
            return http.send(request.build(), BodyHandlers.ofInputStream());
        } catch (ConnectException e) {
            throw new IOException(
                    "no server answers at " + url + "; start one with 'tutti serve', or set TUTTI_URL", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("interrupted", e);
        }
    }

    private JsonNode json(HttpResponse<InputStream> response) throws IOException {
        return Json.MAPPER.readTree(body(response));
    }

    private InputStream body(HttpResponse<InputStream> response) throws IOException {
        if (response.statusCode() / 100 == 2) {
            return response.body();
        }
        boolean explained =
                response.headers().firstValue("Content-Type").orElse("").startsWith("application/problem+json");
        throw new InvalidInputException(
                explained
                        ? Json.MAPPER.readTree(response.body()).path("detail").asText()
                        : url + " answered with status " + response.statusCode());
    }
}
