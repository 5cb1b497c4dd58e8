package org.tutti.cli;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.SocketException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.tutti.input.Checks;
import org.tutti.input.InvalidInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Where a server listens and keeps its data. */
@Command
final class ServerOptions {

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "Where to keep PostgreSQL's files. Default: a folder in ~/.tutti.")
    @Nullable
    Path data;

    @Option(names = "--port", paramLabel = "N", defaultValue = "8080", description = "Default: ${DEFAULT-VALUE}.")
    int port;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            defaultValue = "127.0.0.1",
            description = "The address to listen on. Default: ${DEFAULT-VALUE}, this machine only.")
    String host;

    Path data(String defaultName) {
        return data == null ? Environment.home().resolve(".tutti").resolve(defaultName) : data;
    }

    /** How this machine reaches the server. */
    String localUrl() throws IOException {
        InetAddress address = InetAddress.getByName(host);
        String name = address.isAnyLocalAddress() || host.equals("127.0.0.1")
                ? "localhost"
                : host.contains(":") ? "[" + host + "]" : host;
        return "http://" + name + ":" + port;
    }

    void checkPortIsFree() throws IOException {
        try (ServerSocket socket = new ServerSocket()) {
            socket.bind(new InetSocketAddress(host, Checks.between("--port", port, 1, 65_535)));
        } catch (SocketException e) {
            throw new InvalidInputException("cannot listen on %s port %d (%s); choose another with --port"
                    .formatted(host, port, e.getMessage()));
        }
    }
}
