package org.tutti.question;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tutti.input.Json;
import org.tutti.input.Spelling;

/** Several labels in one cell of a file: {@code a|b}, or the JSON list {@code ["a", "b"]}. */
public final class LabelList {

    /** Not every label in brackets is a list: [CLS] is one label. */
    private static final Pattern JSON_LIST = Pattern.compile("\\s*\\[\\s*([\"\\d-].*)?]\\s*", Pattern.DOTALL);

    private LabelList() {}

    public static List<String> split(String cell) {
        String[] names = isJson(cell) ? Json.read(cell, String[].class) : cell.split("\\|", -1);
        return Stream.of(names)
                .filter(name -> name != null && !name.isBlank())
                .map(Spelling::trim)
                .toList();
    }

    public static String join(List<String> names) {
        boolean plain = names.stream().noneMatch(name -> name.contains("|") || name.startsWith("["));
        return plain ? String.join("|", names) : Json.write(names);
    }

    public static boolean isList(String cell) {
        return cell.contains("|") || isJson(cell);
    }

    private static boolean isJson(String cell) {
        return JSON_LIST.matcher(cell).matches();
    }
}
