package org.overlook.web.gateway;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.overlook.web.seat.PageLink;
import org.overlook.web.transport.PageSocket;

/**
 * A {@link PageLink} that keeps each topic's newest state for as long as a socket cannot take it.
 */
final class BufferedLink implements PageLink {
  static final int BACKED_UP_BYTES = 64 * 1024;

  /** Events cannot be dropped, so a page that is this far behind loses its socket instead. */
  static final int MOST_UNSENT_BYTES = 4 << 20;

  private final Map<String, Object> states = new LinkedHashMap<>();
  private final Set<String> unsent = new LinkedHashSet<>();
  private @Nullable PageSocket socket;

  @Override
  public synchronized void state(String topic, Object value) {
    if (!value.equals(states.put(topic, value))) {
      unsent.add(topic);
      flush();
    }
  }

  @Override
  public synchronized void event(String topic, Object value) {
    PageSocket open = socket;
    if (open != null && open.unsentBytes() > MOST_UNSENT_BYTES) {
      open.close();
      disconnect();
    } else if (open != null) {
      open.send(PageMessages.event(topic, value));
    }
  }

  @Override
  public synchronized void bytes(int channel, byte[] payload) {
    if (socket != null && socket.unsentBytes() <= BACKED_UP_BYTES) {
      socket.send(PageMessages.bytes(channel, payload));
    }
  }

  @Override
  public synchronized boolean isConnected() {
    return socket != null;
  }

  /** Starts to use a socket, and sends it every state. */
  synchronized void connect(PageSocket fresh) {
    socket = fresh;
    unsent.clear();
    unsent.addAll(states.keySet());
    flush();
  }

  synchronized void disconnect() {
    socket = null;
  }

  /** Sends the states that wait, for as long as the socket takes them. */
  synchronized void flush() {
    Iterator<String> topics = unsent.iterator();
    while (socket != null && topics.hasNext() && socket.unsentBytes() <= BACKED_UP_BYTES) {
      String topic = topics.next();
      topics.remove();
      socket.send(PageMessages.state(topic, Objects.requireNonNull(states.get(topic))));
    }
  }
}
