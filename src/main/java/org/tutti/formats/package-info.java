/** Reads and writes the files that people exchange. Plain Java; uses {@code input}, {@code question} and {@code stats}. */
@NullMarked
package org.tutti.formats;

import org.jspecify.annotations.NullMarked;
