package org.tutti.play;

import io.smallrye.mutiny.subscription.UniEmitter;

/** A move that waits for its batch. */
record Request(Contributor contributor, Move move, UniEmitter<? super Turn> reply) {}
