/** Distributions and agreement. Plain Java: labels are small integers, and nothing here knows where they came from. */
@NullMarked
package org.tutti.stats;

import org.jspecify.annotations.NullMarked;
