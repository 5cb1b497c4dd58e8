package org.tutti.formats.answers;

import java.util.List;
import java.util.Map;
import org.tutti.stats.Answers;

/**
 * The answers of one step, ready to be analysed.
 *
 * @param groups for each item that has one, the value of the field that figures are split by
 * @param notes what was decided or left out in reading them, in sentences
 */
public record Study(String step, Answers answers, Map<String, String> groups, List<String> notes) {}
