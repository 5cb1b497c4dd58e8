package org.tutti.identity;

import io.quarkus.security.Authenticated;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.security.PermitAll;
import jakarta.inject.Singleton;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.HttpHeaders;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.tutti.platform.Links;
import org.tutti.platform.Problem;

/** Refuses a request whose caller lacks the role that its route {@link Needs}, before its body is read. */
@Singleton
class AccessFilter {

    private final Callers callers;
    private final Links links;
    private final Set<String> gameOrigins;
    private final Map<Method, Optional<Role>> roleByRoute = new ConcurrentHashMap<>();

    AccessFilter(
            Callers callers,
            Links links,
            @ConfigProperty(name = "tutti.allowed-origins") Optional<Set<String>> gameOrigins) {
        this.gameOrigins = gameOrigins.orElse(Set.of());
        this.callers = callers;
        this.links = links;
    }

    @ServerRequestFilter(priority = Priorities.AUTHENTICATION, nonBlocking = true)
    Uni<Void> admit(RoutingContext http, ResourceInfo route) {
        refuseCrossSite(http);
        Optional<Role> needed = roleByRoute.computeIfAbsent(route.getResourceMethod(), AccessFilter::neededRole);
        if (needed.isEmpty()) {
            return Uni.createFrom().voidItem();
        }
        return callers.identify(http)
                .invoke(caller -> check(caller, needed.get()).attachTo(http))
                .replaceWithVoid();
    }

    private static Optional<Role> neededRole(Method route) {
        if (route.isAnnotationPresent(PermitAll.class) || route.isAnnotationPresent(Authenticated.class)) {
            return Optional.empty();
        }
        Needs needs = route.isAnnotationPresent(Needs.class)
                ? route.getAnnotation(Needs.class)
                : route.getDeclaringClass().getAnnotation(Needs.class);
        return Optional.of(needs == null ? Role.ADMIN : needs.value());
    }

    private static Caller check(Optional<Caller> found, Role needed) {
        Caller caller = found.orElseThrow(() -> Problem.unauthorized("send a token, as 'Authorization: Bearer ...'"));
        if (!caller.role().atLeast(needed)) {
            throw Problem.forbidden("this needs the role '%s', and yours is '%s'"
                    .formatted(needed.word(), caller.role().word()));
        }
        return caller;
    }

    /**
     * A browser adds cookies to a request whichever page makes it, but it also says which page that was. SameSite alone
     * would trust every other port and subdomain.
     */
    private void refuseCrossSite(RoutingContext http) {
        var request = http.request();
        String origin = request.getHeader("Origin");
        if (origin == null
                || request.getHeader(HttpHeaders.AUTHORIZATION) != null
                || request.method().name().equals("GET")) {
            return;
        }
        if (gameOrigins.contains(origin) && request.cookieCount() == 0) {
            return;
        }
        String site = request.getHeader("Sec-Fetch-Site");
        if (site == null ? !origin.equals(links.origin(http)) : !site.equals("same-origin")) {
            throw Problem.forbidden("this request came from a page of another site");
        }
    }
}
