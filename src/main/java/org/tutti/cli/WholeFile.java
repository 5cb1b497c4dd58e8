package org.tutti.cli;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import org.tutti.input.InvalidInputException;

/** Writes a file beside its place and then moves it there, so that a failure leaves the old one untouched. */
final class WholeFile {

    private static final int BUFFER_BYTES = 1 << 18;

    private WholeFile() {}

    /** Refuses to write over an input, or twice to one file. Any of the paths may be absent. */
    static void checkApart(Stream<@Nullable Path> outputs, Stream<@Nullable Path> inputs) throws IOException {
        Set<Path> taken = new HashSet<>();
        for (Path input : inputs.filter(Objects::nonNull).toList()) {
            taken.add(identity(input));
        }
        for (Path output : outputs.filter(Objects::nonNull).toList()) {
            if (!taken.add(identity(output))) {
                throw new InvalidInputException(output + " is named twice, and would be overwritten");
            }
        }
    }

    private static Path identity(Path file) throws IOException {
        return Files.isRegularFile(file)
                ? file.toRealPath()
                : file.toAbsolutePath().normalize();
    }

    static void write(Path file, IOConsumer<OutputStream> content) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw new InvalidInputException(file + " is a folder");
        }
        if (!Files.isDirectory(folder)) {
            throw new NoSuchFileException(folder.toString());
        }
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            writeTo(file, content);
            return;
        }
        Path target = Files.exists(file) ? file.toRealPath() : file;
        Path draft = target.resolveSibling(
                "." + target.getFileName() + "." + ProcessHandle.current().pid());
        try {
            writeTo(draft, content);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void writeTo(Path file, IOConsumer<OutputStream> content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file), BUFFER_BYTES)) {
            content.accept(out);
        }
    }
}
