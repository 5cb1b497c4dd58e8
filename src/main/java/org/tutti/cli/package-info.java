/** The {@code tutti} command. Only {@code serve} and {@code demo} start Quarkus; nothing uses this package. */
@NullMarked
package org.tutti.cli;

import org.jspecify.annotations.NullMarked;
