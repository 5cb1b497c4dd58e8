package org.tutti.formats;

import java.util.List;

/**
 * One row of a table, as text.
 *
 * @param line where it starts in the file, from 1
 * @param cells one for each column; an absent value is empty
 */
public record TableRow(long line, List<String> columns, List<String> cells) {}
