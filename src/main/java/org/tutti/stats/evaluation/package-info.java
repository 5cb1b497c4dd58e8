/** Scores a system's predictions against a reference, or against the crowd's whole distributions. */
@NullMarked
package org.tutti.stats.evaluation;

import org.jspecify.annotations.NullMarked;
