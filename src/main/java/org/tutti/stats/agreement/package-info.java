/**
 * Measures of agreement, one class for each. They read tallies, which a live campaign updates answer by answer and a
 * file fills in one pass, so both get the same figures from the same code.
 */
@NullMarked
package org.tutti.stats.agreement;

import org.jspecify.annotations.NullMarked;
