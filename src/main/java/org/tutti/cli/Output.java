package org.tutti.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import org.tutti.input.Json;

/** Standard output, always in UTF-8. */
final class Output {
    private Output() {}

    static void text(String text) {
        System.out.writeBytes((text + "\n").getBytes(UTF_8));
        System.out.flush();
    }

    static void json(Object value) throws IOException {
        Json.MAPPER.writer().without(JsonGenerator.Feature.AUTO_CLOSE_TARGET).writeValue(System.out, value);
        text("");
    }
}
