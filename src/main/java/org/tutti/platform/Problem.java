package org.tutti.platform;

import static java.util.Objects.requireNonNull;

/** A refusal, on its way to the client as an RFC 9457 problem document. */
public final class Problem extends RuntimeException {

    private final int status;

    public Problem(int status, String detail) {
        super(detail, null, false, false);
        this.status = status;
    }

    public static Problem unauthorized(String detail) {
        return new Problem(401, detail);
    }

    public static Problem forbidden(String detail) {
        return new Problem(403, detail);
    }

    public static Problem notFound(String detail) {
        return new Problem(404, detail);
    }

    public static Problem conflict(String detail) {
        return new Problem(409, detail);
    }

    /** Clients are told to retry. */
    public static Problem unavailable(String detail) {
        return new Problem(503, detail);
    }

    public int status() {
        return status;
    }

    public String detail() {
        return requireNonNull(getMessage());
    }
}
