package org.tutti.platform;

import io.smallrye.common.annotation.NonBlocking;
import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/api/v1/version")
@Tag(name = "Server")
public class VersionResource {

    public record Version(String version) {}

    private final Version version;

    VersionResource(@ConfigProperty(name = "quarkus.application.version") String version) {
        this.version = new Version(version);
    }

    @GET
    @PermitAll
    @NonBlocking
    @Operation(summary = "The server's version")
    public Version version() {
        return version;
    }
}
