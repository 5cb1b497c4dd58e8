package org.tutti.input;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.representer.Representer;
import org.yaml.snakeyaml.resolver.Resolver;

/** Reads YAML with every scalar kept as typed, so that the labels {@code no} and {@code 007} stay what they are. */
public final class Yaml {

    /** A few aliases can expand to gigabytes; real definitions have a few thousand values. */
    private static final int MAX_VALUES = 200_000;

    private int values;

    private Yaml() {}

    public static JsonNode read(String text) {
        LoaderOptions options = new LoaderOptions();
        options.setAllowDuplicateKeys(false);
        options.setNestingDepthLimit(Json.MAX_DEPTH);
        try {
            DumperOptions unused = new DumperOptions();
            Object document = new org.yaml.snakeyaml.Yaml(
                            new SafeConstructor(options), new Representer(unused), unused, options, new AsTyped())
                    .load(text);
            return new Yaml().tree(document, 0);
        } catch (MarkedYAMLException e) {
            throw InvalidInputException.atLine(e.getProblemMark().getLine() + 1L, "not valid YAML: " + e.getProblem());
        } catch (YAMLException e) {
            throw new InvalidInputException("not valid YAML: " + e.getMessage());
        }
    }

    private JsonNode tree(@Nullable Object value, int depth) {
        if (++values > MAX_VALUES || depth > Json.MAX_DEPTH) {
            throw new InvalidInputException("too large: the limits are %d values and %d levels of nesting"
                    .formatted(MAX_VALUES, Json.MAX_DEPTH));
        }
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        if (value instanceof Map<?, ?> map) {
            ObjectNode object = nodes.objectNode();
            map.forEach((key, entry) -> object.set(String.valueOf(key), tree(entry, depth + 1)));
            return object;
        }
        if (value instanceof List<?> list) {
            return nodes.arrayNode()
                    .addAll(list.stream().map(entry -> tree(entry, depth + 1)).toList());
        }
        return value == null ? nodes.nullNode() : nodes.textNode(value.toString());
    }

    private static final class AsTyped extends Resolver {
        @Override
        protected void addImplicitResolvers() {
            addImplicitResolver(Tag.MERGE, MERGE, "<");
            addImplicitResolver(Tag.NULL, EMPTY, null);
        }
    }
}
