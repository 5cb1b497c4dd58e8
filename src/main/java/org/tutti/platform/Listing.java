package org.tutti.platform;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One page of a list, and the cursor that gives the next. */
public record Listing<T>(List<T> data, @Nullable String next) {

    public <V> Listing<V> map(Function<T, V> view) {
        return new Listing<>(data.stream().map(view).toList(), next);
    }
}
