package org.tutti.campaign;

import static java.util.Objects.requireNonNullElse;

import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tutti.formats.TableFile;
import org.tutti.formats.TableFormat;
import org.tutti.formats.TextFile;
import org.tutti.input.Spelling;
import org.tutti.platform.Problem;

/** A table sent as the body of a request. It goes to disk first, so that a slow upload holds no lock and no connection. */
public final class Upload {
    private Upload() {}

    public static <T> T read(InputStream body, HttpHeaders headers, Function<TableFile, T> reading) throws IOException {
        MediaType type = requireNonNullElse(headers.getMediaType(), MediaType.WILDCARD_TYPE);
        TableFormat format = TableFormat.ofMediaType(type.getType() + "/" + type.getSubtype())
                .filter(TableFormat::isText)
                .orElseThrow(() -> new Problem(
                        415,
                        "Content-Type must be one of "
                                + Spelling.list(Stream.of(TableFormat.values())
                                        .filter(TableFormat::isText)
                                        .map(TableFormat::mediaType)
                                        .toList())));
        Charset charset = TextFile.encoding(type.getParameters().get(MediaType.CHARSET_PARAMETER));
        Path file = Files.createTempFile("tutti-upload", null);
        try {
            try (OutputStream copy = Files.newOutputStream(file)) {
                body.transferTo(copy);
            }
            return reading.apply(new TableFile(file, format, charset));
        } finally {
            Files.delete(file);
        }
    }
}
