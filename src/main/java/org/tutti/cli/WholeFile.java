package org.tutti.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.apache.commons.io.function.IOConsumer;
import org.tutti.input.InvalidInputException;

/** Writes a file beside its place and then moves it there, so that a failure leaves the old one untouched. */
final class WholeFile {

    private WholeFile() {}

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
        try (OutputStream out = Files.newOutputStream(file)) {
            content.accept(out);
        }
    }
}
