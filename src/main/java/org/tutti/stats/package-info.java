/** Answers as numbers, for the statistics in the packages under this one. Plain Java, and no I/O. */
@NullMarked
package org.tutti.stats;

import org.jspecify.annotations.NullMarked;
