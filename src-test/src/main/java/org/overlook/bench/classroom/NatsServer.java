package org.overlook.bench.classroom;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.overlook.network.session.NatsServers;

/** A real {@code nats-server} that listens on loopback alone, on ports of its own choosing. */
public final class NatsServer implements AutoCloseable {
  /** Debian installs the server in a folder that is only on root's PATH. */
  private static final Path DEBIAN = Path.of("/usr/sbin/nats-server");

  private final Path file;
  private final Path log;
  private final Process process;

  /** Starts a server. The configuration holds every setting but the address for clients. */
  public NatsServer(Path parent, String configuration) throws IOException {
    Path folder = Files.createTempDirectory(parent, "nats");
    file = folder.resolve("nats.conf");
    write(configuration);
    log = folder.resolve("log");
    process =
        new ProcessBuilder(
                Files.exists(DEBIAN) ? DEBIAN.toString() : "nats-server", "-c", file.toString())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    await("Server is ready", 1);
  }

  /** Starts a cluster of servers that all have routes to each other. */
  public static List<NatsServer> cluster(Path folder, int size) throws IOException {
    List<NatsServer> nodes = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      String seed =
          nodes.isEmpty()
              ? ""
              : "routes: [\"nats://127.0.0.1:" + nodes.get(0).port("route") + "\"]\n";
      nodes.add(
          new NatsServer(
              folder, "cluster {\nname: school\nlisten: \"127.0.0.1:-1\"\n" + seed + "}"));
      for (NatsServer node : nodes) {
        node.await("Route connection created", i);
      }
    }
    return nodes;
  }

  public int port() {
    return port("client");
  }

  public NatsServers via() {
    return NatsServers.parse("nats://127.0.0.1:" + port());
  }

  /** Changes the configuration while it runs, as an administrator would. */
  public void reload(String configuration) throws IOException {
    long before = count("Reloaded server configuration");
    write(configuration);
    new ProcessBuilder("bash", "-c", "kill -HUP " + process.pid()).start().onExit().join();
    await("Reloaded server configuration", before + 1);
  }

  long cpuNanos() {
    return process.info().totalCpuDuration().orElseThrow().toNanos();
  }

  /** Kills the server, so that its clients get no orderly close. */
  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }

  private void write(String configuration) throws IOException {
    Files.writeString(file, "listen: \"127.0.0.1:-1\"\n" + configuration);
  }

  private int port(String kind) {
    Pattern line = Pattern.compile("Listening for " + kind + " connections on 127.0.0.1:(\\d+)");
    return Integer.parseInt(line.matcher(logged()).results().findFirst().orElseThrow().group(1));
  }

  /** Waits until at least {@code times} lines of the server's log contain the words. */
  public void await(String words, long times) throws IOException {
    Ticker.until(() -> !process.isAlive() || count(words) >= times, Duration.ofMinutes(1));
    if (count(words) < times) {
      close();
      throw new IOException("nats-server never said \"" + words + "\", but: " + logged());
    }
  }

  private long count(String words) {
    return logged().lines().filter(line -> line.contains(words)).count();
  }

  private String logged() {
    try {
      return Files.readString(log);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
