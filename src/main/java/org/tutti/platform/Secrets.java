package org.tutti.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.RandomStringUtils;

/** Makes values that cannot be guessed, and the hashes that are stored in their place. */
public final class Secrets {

    /** Without look-alikes, since people read codes and pseudonyms aloud. Five bits a character, near enough. */
    private static final String ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789";

    private Secrets() {}

    public static String random(int length) {
        return RandomStringUtils.secure().next(length, ALPHABET);
    }

    /** No salt or stretching: these are long random strings, not passwords. */
    public static String hash(String secret) {
        return DigestUtils.sha256Hex(secret);
    }

    /** Takes the same time wherever the two differ. */
    public static boolean same(String secret, String guess) {
        return MessageDigest.isEqual(guess.getBytes(UTF_8), secret.getBytes(UTF_8));
    }
}
