package org.tutti.input;

/** Input that cannot be used. The message is for whoever supplied it, and names the cause. */
public final class InvalidInputException extends RuntimeException {

    public InvalidInputException(String message) {
        super(message, null, false, false);
    }

    public static InvalidInputException atLine(long line, String message) {
        return new InvalidInputException("line " + line + ": " + message);
    }
}
