package org.overlook.network.discovery;

import java.io.IOException;
import java.net.InetAddress;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import javax.jmdns.JmDNS;

/**
 * One mDNS responder for each of some addresses. They take seconds to start and to stop, and so do
 * both on threads of their own. One that fails is only logged: a typed address still works.
 */
public final class MdnsResponders implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger(MdnsResponders.class.getName());

  private static final long REPEAT_SECONDS = 5;

  /** Held here because a logger that nobody holds forgets its level. */
  private static final Logger JMDNS_LOG = Logger.getLogger("javax.jmdns");

  static {
    // JmDNS warns of every odd packet from every printer on the network.
    JMDNS_LOG.setLevel(Level.SEVERE);
  }

  /** What a responder does. {@code rank} is the index of its address. */
  interface Task {
    void start(JmDNS responder, int rank) throws IOException;

    /** Called every few seconds after {@link #start}. */
    default void repeat(JmDNS responder, int rank) {}
  }

  private final CompletableFuture<Void> closed = new CompletableFuture<>();
  private final CompletableFuture<Void> stopped;

  MdnsResponders(List<InetAddress> addresses, Task task) {
    stopped =
        CompletableFuture.allOf(
            IntStream.range(0, addresses.size())
                .mapToObj(
                    rank ->
                        CompletableFuture.runAsync(
                            () -> serve(addresses.get(rank), rank, task), MdnsResponders::detach))
                .toArray(CompletableFuture<?>[]::new));
  }

  /** Returns at once. */
  @Override
  public void close() {
    closed.complete(null);
  }

  /**
   * Closes, and waits a moment for the mDNS goodbye packet to leave, since the program may end
   * next.
   */
  public void withdraw() {
    close();
    stopped.copy().completeOnTimeout(null, 500, TimeUnit.MILLISECONDS).join();
  }

  static String newId() {
    return HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
  }

  /**
   * Runs one responder under a random name. Given none, JmDNS would look up the computer's name in
   * DNS and publish it.
   */
  private void serve(InetAddress address, int rank, Task task) {
    try (JmDNS responder = JmDNS.create(address, "overlook-" + newId())) {
      task.start(responder, rank);
      while (!closed
          .thenApply(it -> true)
          .completeOnTimeout(false, REPEAT_SECONDS, TimeUnit.SECONDS)
          .join()) {
        task.repeat(responder, rank);
      }
    } catch (IOException | RuntimeException e) {
      LOG.log(Level.INFO, "Discovery does not work on " + address, e);
    }
  }

  private static void detach(Runnable work) {
    Thread thread = new Thread(work, "discovery");
    thread.setDaemon(true);
    thread.start();
  }
}
