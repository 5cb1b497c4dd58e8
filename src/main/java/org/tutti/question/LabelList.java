package org.tutti.question;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tutti.input.InvalidInputException;
import org.tutti.input.Json;
import org.tutti.input.Spelling;

/** Several labels in one cell of a file: {@code a|b}, or the JSON list {@code ["a", "b"]}. */
public final class LabelList {

    /** Not every label in brackets is a list: [CLS] is one label. */
    private static final Pattern JSON_LIST = Pattern.compile("\\s*\\[\\s*([\"'\\d-].*)?]\\s*", Pattern.DOTALL);

    private LabelList() {}

    public static List<String> split(String cell) {
        String[] names = isJson(cell) ? parse(cell) : cell.split("\\|", -1);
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

    /** Python writes its lists with single quotes. */
    private static String[] parse(String list) {
        try {
            return Json.MAPPER
                    .readerFor(String[].class)
                    .with(JsonReadFeature.ALLOW_SINGLE_QUOTES)
                    .readValue(list);
        } catch (JsonProcessingException e) {
            throw new InvalidInputException(Spelling.quote(list) + " is not a list of labels");
        }
    }
}
