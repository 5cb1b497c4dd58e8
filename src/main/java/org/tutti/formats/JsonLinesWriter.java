package org.tutti.formats;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.tutti.input.Json;

/** Writes one JSON value on each line. */
public final class JsonLinesWriter implements Closeable {

    private static final ObjectWriter VALUES =
            Json.MAPPER.writer().without(SerializationFeature.FLUSH_AFTER_WRITE_VALUE);

    private final JsonGenerator json;

    public JsonLinesWriter(OutputStream out) throws IOException {
        json = Json.MAPPER.createGenerator(out).setRootValueSeparator(null);
    }

    public void line(Object value) {
        try {
            VALUES.writeValue(json, value);
            json.writeRaw('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        json.close();
    }
}
