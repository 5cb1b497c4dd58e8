package org.tutti.stats;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;

/** A 95% confidence interval. */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
@JsonPropertyOrder({"low", "high"})
public record Interval(double low, double high) {
    private static final double Z = 1.959963984540054;

    /** Wilson's (1927) interval for a share, which stays sensible at 0, at 1, and with three answers. */
    public static Interval ofShare(int count, int total) {
        double centre = (count + Z * Z / 2) / (total + Z * Z);
        double reach = Z * Math.sqrt((double) count * (total - count) / total + Z * Z / 4) / (total + Z * Z);
        return new Interval(count == 0 ? 0 : centre - reach, count == total ? 1 : centre + reach);
    }

    /** To four decimals, for a file that has millions. */
    public Interval rounded() {
        return new Interval(Math.rint(low * 1e4) / 1e4, Math.rint(high * 1e4) / 1e4);
    }
}
