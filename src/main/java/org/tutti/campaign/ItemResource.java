package org.tutti.campaign;

import static java.util.Objects.requireNonNullElse;

import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.tutti.campaign.ItemImport.Imported;
import org.tutti.formats.TableFormat;
import org.tutti.formats.TextFile;
import org.tutti.identity.Needs;
import org.tutti.identity.Role;
import org.tutti.input.Spelling;
import org.tutti.platform.Database;
import org.tutti.platform.Problem;

@Path("/api/v1/campaigns/{campaign}/items")
@Needs(Role.ORGANIZER)
@Tag(name = "Campaigns")
public class ItemResource {

    private final Database database;

    ItemResource(Database database) {
        this.database = database;
    }

    @POST
    @ForStaff(Role.REQUESTER)
    @Consumes(MediaType.WILDCARD)
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "Add items from a file, all or nothing")
    @RequestBody(
            content = {
                @Content(mediaType = "text/csv"),
                @Content(mediaType = "text/tab-separated-values"),
                @Content(mediaType = "application/x-ndjson")
            })
    public Imported add(InputStream body, @Context HttpHeaders headers, @Context RoutingContext http)
            throws IOException {
        return store(body, headers, Campaign.of(http), ItemImport.Mode.ADD);
    }

    @PUT
    @ForStaff(Role.REQUESTER)
    @Consumes(MediaType.WILDCARD)
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "Replace all the items of a draft with those of a file")
    @RequestBody(content = @Content(mediaType = "text/csv"))
    public Imported replace(InputStream body, @Context HttpHeaders headers, @Context RoutingContext http)
            throws IOException {
        return store(body, headers, Campaign.of(http), ItemImport.Mode.REPLACE);
    }

    /** The body goes to disk first, so that a slow upload holds no lock and no connection. */
    private Imported store(InputStream body, HttpHeaders headers, Campaign campaign, ItemImport.Mode mode)
            throws IOException {
        MediaType type = requireNonNullElse(headers.getMediaType(), MediaType.WILDCARD_TYPE);
        TableFormat format = TableFormat.ofMediaType(type.getType() + "/" + type.getSubtype())
                .orElseThrow(() -> new Problem(
                        415,
                        "Content-Type must be one of "
                                + Spelling.list(Stream.of(TableFormat.values())
                                        .map(TableFormat::mediaType)
                                        .toList())));
        Charset charset = TextFile.encoding(type.getParameters().get(MediaType.CHARSET_PARAMETER));
        var file = Files.createTempFile("tutti-items", null);
        try {
            try (OutputStream copy = Files.newOutputStream(file)) {
                body.transferTo(copy);
            }
            return database.bulk(
                    transaction -> new ItemImport(transaction, campaign.id, mode).run(file, format, charset));
        } finally {
            Files.delete(file);
        }
    }
}
