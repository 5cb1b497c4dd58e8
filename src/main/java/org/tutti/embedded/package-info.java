/** Runs PostgreSQL and Redis in a data folder, for those who bring neither. Starts before Quarkus, and stops after it. */
@NullMarked
package org.tutti.embedded;

import org.jspecify.annotations.NullMarked;
