package org.tutti.identity;

import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.tutti.platform.Secrets;

/** A bearer token that Tutti issued, of which it keeps only the hash. */
@Entity
public class Token {

    public enum Purpose {
        /** Plays, and does nothing else, whatever the role of its account. */
        PLAY,
        API,
        ADMIN,
        /** Carried by the console link that the server prints. */
        SIGN_IN
    }

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    String hash;
    long accountId;

    @Enumerated(EnumType.STRING)
    Purpose purpose;

    @Nullable
    String name;

    Instant createdAt;

    @Nullable
    Instant expiresAt;

    Token() {}

    Token(String secret, long accountId, Purpose purpose, @Nullable String name, @Nullable Duration lifetime) {
        this.hash = Secrets.hash(secret);
        this.accountId = accountId;
        this.purpose = purpose;
        this.name = name;
        this.createdAt = Instant.now();
        this.expiresAt = lifetime == null ? null : createdAt.plus(lifetime);
    }
}
