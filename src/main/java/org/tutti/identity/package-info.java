/** Who is calling: accounts, tokens and the identity provider. Uses {@code platform}. */
@NullMarked
package org.tutti.identity;

import org.jspecify.annotations.NullMarked;
