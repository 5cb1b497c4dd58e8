package org.tutti.play;

import static java.util.Objects.requireNonNullElse;

import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import org.tutti.campaign.Campaign;
import org.tutti.campaign.CampaignAccess;
import org.tutti.campaign.Campaigns;
import org.tutti.formats.Markdown;
import org.tutti.identity.Caller;
import org.tutti.identity.Callers;
import org.tutti.input.Checks;
import org.tutti.input.InvalidInputException;
import org.tutti.input.Spelling;
import org.tutti.platform.Problem;
import org.tutti.play.Contributors.Joined;

@Path("/api/v1/campaigns/{campaign}")
@Tag(name = "Play")
public class JoinResource {

    private static final int MAX_NICKNAME_LENGTH = 40;

    /** What someone reads before they join. The HTML is safe to put in a page. */
    public record Briefing(
            String name, String title, Campaign.Status status, String guidelinesHtml, String consentHtml) {}

    public record Joining(
            boolean consent,
            @Nullable String nickname,
            @Nullable String code) {}

    private record Admission(Campaign campaign, Optional<Caller> caller) {}

    private final Campaigns campaigns;
    private final CampaignAccess access;
    private final Contributors contributors;
    private final Callers callers;

    JoinResource(Campaigns campaigns, CampaignAccess access, Contributors contributors, Callers callers) {
        this.campaigns = campaigns;
        this.access = access;
        this.contributors = contributors;
        this.callers = callers;
    }

    @GET
    @Path("briefing")
    @PermitAll
    @Operation(summary = "The title, guidelines and consent text, for anyone who may join")
    public Uni<Briefing> briefing(
            @RestPath String campaign, @RestQuery @Nullable String code, @Context RoutingContext http) {
        return admit(campaign, code, http)
                .map(Admission::campaign)
                .chain(found -> campaigns
                        .definitionOf(found)
                        .map(definition -> new Briefing(
                                found.name(),
                                found.title(),
                                found.status(),
                                Markdown.toHtml(definition.guidelines()),
                                Markdown.toHtml(definition.consent()))));
    }

    @POST
    @Path("join")
    @PermitAll
    @Operation(summary = "Join a campaign, and get a token to play it with")
    public Uni<Joined> join(@RestPath String campaign, @Nullable Joining body, @Context RoutingContext http) {
        Joining joining = requireNonNullElse(body, new Joining(false, null, null));
        return admit(campaign, joining.code(), http).chain(admission -> enrol(admission, joining));
    }

    private Uni<Joined> enrol(Admission admission, Joining joining) {
        if (!joining.consent()) {
            throw new InvalidInputException("'consent' must be true: nobody takes part without agreeing to");
        }

        if (admission.campaign().status() == Campaign.Status.CLOSED) {
            throw Problem.conflict("the campaign is closed");
        }
        String nickname = requireNonNullElse(joining.nickname(), "").strip();
        return contributors.join(
                admission.campaign(),
                admission.caller(),
                nickname.isEmpty() ? "" : Checks.text("nickname", nickname, MAX_NICKNAME_LENGTH));
    }

    private Uni<Admission> admit(String name, @Nullable String code, RoutingContext http) {
        Problem refusal = Problem.notFound(
                "there is no campaign named " + Spelling.quote(name) + ", or it needs the code from its link");
        return callers.identify(http)
                .chain(caller ->
                        campaigns.named(name).map(found -> new Admission(found.orElseThrow(() -> refusal), caller)))
                .call(admission -> isAdmitted(admission, code).invoke(admitted -> {
                    if (!admitted) {
                        throw refusal;
                    }
                    if (admission.campaign().status() == Campaign.Status.DRAFT) {
                        throw Problem.conflict("the campaign has not opened yet");
                    }
                }));
    }

    /** The code lets anyone in. Staff and those who have joined need none. */
    private Uni<Boolean> isAdmitted(Admission admission, @Nullable String code) {
        Campaign campaign = admission.campaign();
        if (campaign.admits(code) || admission.caller().isEmpty()) {
            return Uni.createFrom().item(campaign.admits(code));
        }
        Caller caller = admission.caller().get();
        return access.roleIn(campaign, caller)
                .chain(role -> contributors
                        .inCampaign(caller, campaign.name())
                        .map(joined -> role.isPresent() || joined.isPresent()));
    }
}
