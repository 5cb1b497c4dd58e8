package org.tutti.identity;

import static java.util.Objects.requireNonNull;

import io.vertx.ext.web.RoutingContext;
import org.jspecify.annotations.Nullable;

/** Whoever sent a request, with what their credential allows. */
public record Caller(long accountId, Role role, @Nullable String name, Credential credential) {

    public enum Credential {
        /** From the identity provider. It stands for a person, who may also play. */
        PROVIDER,
        PLAY_TOKEN,
        STAFF_TOKEN
    }

    /** The caller of a route that has {@link Needs}. */
    public static Caller of(RoutingContext http) {
        return requireNonNull(http.get(Caller.class.getName()));
    }

    void attachTo(RoutingContext http) {
        http.put(Caller.class.getName(), this);
    }
}
