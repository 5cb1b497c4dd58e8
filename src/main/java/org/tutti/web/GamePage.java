package org.tutti.web;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.NonBlocking;
import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;

@Path("/")
public class GamePage {

    @CheckedTemplate(basePath = "")
    static final class Templates {
        private Templates() {}

        static native TemplateInstance game();
    }

    /** The same for every campaign: its script reads the name from the address, and asks the API for the rest. */
    @GET
    @Path("play/{campaign}")
    @PermitAll
    @NonBlocking
    public Response game() {
        return Pages.page(Templates.game()).build();
    }

    @GET
    @PermitAll
    @NonBlocking
    public Response home() {
        return Pages.redirect("/console").build();
    }
}
