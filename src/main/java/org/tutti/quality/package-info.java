/** Gold, and what it says of each contributor. Uses {@code play} and all below it. */
@NullMarked
package org.tutti.quality;

import org.jspecify.annotations.NullMarked;
