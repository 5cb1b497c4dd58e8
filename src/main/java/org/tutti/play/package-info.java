/**
 * The play loop: joining, assignments, answers. {@link org.tutti.play.PlayLoop} is the place to start reading. Uses
 * {@code campaign} and all below it. It does not know who reacts to answers: they implement its interfaces.
 */
@NullMarked
package org.tutti.play;

import org.jspecify.annotations.NullMarked;
