/** Estimates each task's right answer, and each person's skill, from the answers alone. {@link org.tutti.stats.aggregation.Model} is the way in. */
@NullMarked
package org.tutti.stats.aggregation;

import org.jspecify.annotations.NullMarked;
