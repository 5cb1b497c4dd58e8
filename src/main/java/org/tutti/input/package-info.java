/** Reads what people type, as JSON or YAML, and words what is wrong with it. Plain Java; uses no other package. */
@NullMarked
package org.tutti.input;

import org.jspecify.annotations.NullMarked;
