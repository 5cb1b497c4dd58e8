package org.tutti.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.restassured.RestAssured;
import io.restassured.response.ValidatableResponse;
import io.restassured.specification.RequestSpecification;
import java.util.Map;
import org.tutti.input.Json;

/** The API, as one caller sees it. */
public record Client(String url, String token) {
    public RequestSpecification request() {
        RequestSpecification request = RestAssured.given().baseUri(url).basePath("/api/v1");
        return token == null ? request : request.header("Authorization", "Bearer " + token);
    }

    public ValidatableResponse get(String path) {
        return request().get(path).then();
    }

    public ValidatableResponse post(String path) {
        return post(path, "{}");
    }

    public ValidatableResponse post(String path, String json) {
        return send("POST", path, "application/json", json);
    }

    public ValidatableResponse send(String method, String path, String type, String body) {
        return request()
                .contentType(type + "; charset=utf-8")
                .body(body.getBytes(UTF_8))
                .request(method, path)
                .then();
    }

    public JsonNode json(String path) {
        return Json.readStored(text(path), JsonNode.class);
    }

    public String text(String path) {
        return new String(get(path).statusCode(200).extract().asByteArray(), UTF_8);
    }

    /** Someone new, who has accepted the invitation that this caller makes at the path. */
    public Client invite(String path, String role) {
        String code = post(path, Json.write(Map.of("role", role)))
                .statusCode(201)
                .extract()
                .path("code");
        String issued = new Client(url, null)
                .post("/invitations/accept", Json.write(Map.of("code", code, "name", "A new " + role)))
                .statusCode(200)
                .extract()
                .path("token");
        return new Client(url, issued);
    }
}
