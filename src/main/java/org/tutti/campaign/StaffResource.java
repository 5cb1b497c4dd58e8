package org.tutti.campaign;

import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.hibernate.reactive.mutiny.Mutiny;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import org.tutti.identity.Caller;
import org.tutti.identity.Needs;
import org.tutti.identity.Role;
import org.tutti.platform.Listing;
import org.tutti.platform.Paging;
import org.tutti.platform.Problem;

@Path("/api/v1/campaigns/{campaign}/staff")
@Needs(Role.ORGANIZER)
@Tag(name = "Staff")
public class StaffResource {
    public record Member(Integer id, @Nullable String name, Role role) {}

    private final Mutiny.SessionFactory sessions;

    StaffResource(Mutiny.SessionFactory sessions) {
        this.sessions = sessions;
    }

    @GET
    @ForStaff
    @Operation(summary = "List a campaign's staff")
    public Uni<Listing<Member>> list(
            @RestQuery @Nullable String cursor, @RestQuery @Nullable String limit, @Context RoutingContext http) {
        Paging paging = Paging.of(cursor, limit);
        return sessions.withStatelessSession(session -> session.createSelectionQuery("""
                        select s.id, a.name, s.role from Staff s join Account a on a.id = s.accountId
                        where s.campaignId = :campaign and s.id > :after
                        order by s.id
                        """, Member.class)
                        .setParameter("campaign", Campaign.of(http).id)
                        .setParameter("after", (int) Math.min(paging.after(), Integer.MAX_VALUE))
                        .setMaxResults(paging.rowsToRead())
                        .getResultList())
                .map(members -> paging.page(members, Member::id, member -> member));
    }

    @DELETE
    @Path("{member}")
    @ForStaff(Role.REQUESTER)
    @Operation(summary = "Remove someone else from a campaign's staff")
    public Uni<Void> remove(@RestPath int member, @Context RoutingContext http) {
        return sessions.withTransaction(session -> session.createMutationQuery(
                                "delete from Staff where id = :id and campaignId = :campaign and accountId <> :self")
                        .setParameter("id", member)
                        .setParameter("campaign", Campaign.of(http).id)
                        .setParameter("self", Caller.of(http).accountId())
                        .executeUpdate())
                .invoke(deleted -> {
                    if (deleted == 0) {
                        throw Problem.notFound("nobody else on the staff has the id " + member);
                    }
                })
                .replaceWithVoid();
    }
}
