/** What every feature of the server stands on: SQL, Redis, problem documents, paging. Uses {@code input}. */
@NullMarked
package org.tutti.platform;

import org.jspecify.annotations.NullMarked;
