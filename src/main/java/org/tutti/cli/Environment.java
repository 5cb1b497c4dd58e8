package org.tutti.cli;

import java.nio.file.Path;
import java.util.Optional;

/** The {@code TUTTI_} variables. One that is empty counts as unset. */
final class Environment {

    private Environment() {}

    static Optional<String> get(String name) {
        return Optional.ofNullable(System.getenv(name)).map(String::strip).filter(value -> !value.isEmpty());
    }

    static Path home() {
        return Path.of(get("HOME").orElse(System.getProperty("user.home")));
    }
}
