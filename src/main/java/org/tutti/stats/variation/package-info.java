/** Describes disagreement instead of removing it: how answers spread, and where the spread is systematic. */
@NullMarked
package org.tutti.stats.variation;

import org.jspecify.annotations.NullMarked;
