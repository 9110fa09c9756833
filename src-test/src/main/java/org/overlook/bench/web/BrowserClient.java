package org.overlook.bench.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.overlook.web.transport.SocketCipher;

/**
 * Speaks the page's protocol without a browser, on one socket and a thread that reads it. It
 * answers the host's beats, and keeps the last value of each topic. Any thread may call it.
 */
public final class BrowserClient implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final long TIMEOUT_NANOS = TimeUnit.SECONDS.toNanos(60);

  private final URI page;
  private final PlainWebSocket socket;
  private final SocketCipher cipher;
  private final Map<String, JsonNode> latest = new HashMap<>();
  private volatile BiConsumer<String, JsonNode> listener = (topic, value) -> {};
  private volatile BiConsumer<Integer, byte[]> bytesListener = (channel, bytes) -> {};
  private volatile boolean answering = true;
  private long bytesReceived;
  private boolean closed;

  /** Connects to the page at {@code http://HOST:PORT/#CODE}, and does not yet ask to join. */
  public BrowserClient(String address) throws IOException {
    this(address, new Socket(URI.create(address).getHost(), URI.create(address).getPort()));
  }

  /** The same, on a socket that is connected already. */
  public BrowserClient(String address, Socket connected) throws IOException {
    page = URI.create(address);
    socket = new PlainWebSocket(connected, page, page.getScheme() + "://" + page.getAuthority());
    SocketCipher.Exchange exchange = new SocketCipher.Exchange();
    socket.send(exchange.publicKey());
    try {
      cipher = exchange.asPage(socket.receive());
    } catch (GeneralSecurityException bad) {
      throw new IOException(bad);
    }
    Thread reader = new Thread(this::read, "browser client");
    reader.setDaemon(true);
    reader.start();
  }

  /** Joins as a newcomer, and waits for a seat. */
  public static BrowserClient seated(String address, String name) throws IOException {
    return new BrowserClient(address).join(name, "").awaitSeat();
  }

  /** Asks to join with the address's code. The token is empty for a newcomer. */
  public BrowserClient join(String name, String token) {
    send("join", Map.of("code", page.getFragment(), "name", name, "token", token));
    return this;
  }

  public BrowserClient awaitSeat() {
    await("seat", seat -> seat.path("status").asText().equals("seated"));
    return this;
  }

  /** What to come back with. */
  public String token() {
    return latest("seat").path("token").asText();
  }

  /** The address of one of the class's files, with this seat's permission. */
  public URI url(String path) {
    return page.resolve(path + "?seat=" + latest("seat").path("permission").asText());
  }

  /** Hears every later state and event, on the reading thread. While it blocks, nothing is read. */
  public void listen(BiConsumer<String, JsonNode> topicAndValue) {
    listener = topicAndValue;
  }

  public void listenToBytes(BiConsumer<Integer, byte[]> channelAndBytes) {
    bytesListener = channelAndBytes;
  }

  /**
   * Stops or starts answering the host's beats, as when Wi-Fi is lost and the socket stays open.
   */
  public void setAnswering(boolean answers) {
    answering = answers;
  }

  public void send(String type, Object value) {
    try {
      sendSealed(JSON.writeValueAsBytes(Map.of("type", type, "value", value)));
    } catch (IOException lost) {
      throw new UncheckedIOException(lost);
    }
  }

  public void sendBytes(int channel, byte[] payload) throws IOException {
    ByteBuffer message = ByteBuffer.allocate(2 + payload.length).putShort((short) channel);
    sendSealed(message.put(payload).array());
  }

  /** Sends any bytes as a message. */
  public void sendSealed(byte[] message) throws IOException {
    synchronized (socket) {
      socket.send(cipher.seal(message));
    }
  }

  /** A topic's last state or event, or a missing node. */
  public synchronized JsonNode latest(String topic) {
    return latest.getOrDefault(topic, MissingNode.getInstance());
  }

  /** Waits until a topic has a value that passes a test, and returns that. */
  public synchronized JsonNode await(String topic, Predicate<JsonNode> test) {
    long endNanos = System.nanoTime() + TIMEOUT_NANOS;
    try {
      while (!latest.containsKey(topic) || !test.test(latest(topic))) {
        if (closed || System.nanoTime() - endNanos > 0) {
          throw new IllegalStateException(
              "%s waiting for %s, which is %s; the seat is %s"
                  .formatted(
                      closed ? "Hung up" : "Timed out", topic, latest(topic), latest("seat")));
        }
        TimeUnit.NANOSECONDS.timedWait(this, endNanos - System.nanoTime());
      }
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(stopped);
    }
    return latest(topic);
  }

  public synchronized boolean isClosed() {
    return closed;
  }

  /** The size of all the messages so far. */
  public synchronized long bytesReceived() {
    return bytesReceived;
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }

  private void read() {
    try (socket) {
      while (true) {
        take(cipher.open(socket.receive()));
      }
    } catch (IOException | UncheckedIOException | GeneralSecurityException over) {
      synchronized (this) {
        closed = true;
        notifyAll();
      }
    }
  }

  private void take(byte[] message) throws IOException {
    synchronized (this) {
      bytesReceived += message.length;
    }
    if (message[0] == 0) {
      bytesListener.accept(
          Byte.toUnsignedInt(message[1]), Arrays.copyOfRange(message, 2, message.length));
      return;
    }
    JsonNode json = JSON.readTree(message);
    String topic = json.path(json.has("state") ? "state" : "event").asText();
    synchronized (this) {
      latest.put(topic, json.path("value"));
      notifyAll();
    }
    listener.accept(topic, json.path("value"));
    if (topic.equals("beat") && answering) {
      answerBeat();
    }
  }

  private void answerBeat() {
    try {
      send("ping", Map.of("sent", System.nanoTime() / 1e6));
    } catch (UncheckedIOException hungUp) {
      // The host's last word may still be there to read.
    }
  }
}
