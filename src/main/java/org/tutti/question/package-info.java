/** What is asked, and the shape of a valid answer. Plain Java; uses {@code input}. */
@NullMarked
package org.tutti.question;

import org.jspecify.annotations.NullMarked;
