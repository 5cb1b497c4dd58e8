/** Reads answers and predictions from tables that other people made, working out which column is which. */
@NullMarked
package org.tutti.formats.answers;

import org.jspecify.annotations.NullMarked;
