package org.tutti.quality;

import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import org.tutti.campaign.Campaign;
import org.tutti.campaign.ForStaff;
import org.tutti.identity.Needs;
import org.tutti.identity.Role;
import org.tutti.platform.Listing;
import org.tutti.platform.Paging;

@Path("/api/v1/campaigns/{campaign}/contributors")
@Needs(Role.ORGANIZER)
@Tag(name = "Results")
public class RosterResource {

    private final Roster roster;

    RosterResource(Roster roster) {
        this.roster = roster;
    }

    @GET
    @ForStaff
    @Operation(summary = "List a campaign's contributors, with their accuracy on gold")
    public Listing<Roster.Entry> list(
            @RestQuery @Nullable String cursor, @RestQuery @Nullable String limit, @Context RoutingContext http) {
        return roster.of(Campaign.of(http), Paging.of(cursor, limit));
    }
}
