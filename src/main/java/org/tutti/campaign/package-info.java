/** Campaigns: their definitions, steps, items, tasks and staff. Uses {@code formats}, {@code identity} and all below them. */
@NullMarked
package org.tutti.campaign;

import org.jspecify.annotations.NullMarked;
