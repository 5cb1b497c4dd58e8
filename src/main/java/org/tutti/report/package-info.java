/**
 * The quality report: which statistics to show for a study, and how to word and draw them. The command and the server
 * both start from {@link org.tutti.report.Analysis}. Needs no server.
 */
@NullMarked
package org.tutti.report;

import org.jspecify.annotations.NullMarked;
