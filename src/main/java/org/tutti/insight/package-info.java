/** What the answers say: distributions, live agreement, exports. Uses {@code play} and all below it. */
@NullMarked
package org.tutti.insight;

import org.jspecify.annotations.NullMarked;
