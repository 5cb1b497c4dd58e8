/** The pages: the game, which uses only the public API, and the console. Nothing uses this package. */
@NullMarked
package org.tutti.web;

import org.jspecify.annotations.NullMarked;
