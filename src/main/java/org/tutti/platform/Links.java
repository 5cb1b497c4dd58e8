package org.tutti.platform;

import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** The addresses that Tutti hands out. */
@Singleton
public class Links {

    private final Optional<String> publicUrl;

    Links(@ConfigProperty(name = "tutti.public-url") Optional<String> publicUrl) {
        this.publicUrl = publicUrl.map(url -> url.replaceAll("/+$", ""));
    }

    /** The configured public address, or else the one that this request came to. */
    public String origin(RoutingContext http) {
        return publicUrl.orElseGet(
                () -> http.request().scheme() + "://" + http.request().getHeader("Host"));
    }
}
