package org.overlook.network.messaging;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Flash;
import org.overlook.network.wire.Message.Letter;
import org.overlook.network.wire.Message.Receipt;

/**
 * One end of a {@link MessageChannel}. It keeps each letter until the other end has acknowledged
 * it.
 */
public final class Mailbox implements MessageChannel {
  /**
   * The most unacknowledged bytes in flight. It is small because states queue behind these bytes.
   */
  private static final int WINDOW_BYTES = 16 * 1024;

  private static final int ENVELOPE_BYTES = 64;

  private final long origin;
  private final Deque<Letter> sent = new ArrayDeque<>();
  private final Deque<Letter> waiting = new ArrayDeque<>();
  private @Nullable Connection connection;
  private boolean stalled;
  private long posted;
  private int sentBytes;
  private int backlogBytes;
  private long peerOrigin;
  private long taken;

  /**
   * {@code origin} must differ from that of every earlier mailbox at this end, so that the other
   * end can tell that the sequence numbers have started again.
   */
  public Mailbox(long origin) {
    this.origin = origin;
  }

  @Override
  public <T> void post(Topic<T> topic, T content) {
    ByteBuffer body = topic.write(content);
    if (body.remaining() > LETTER_BYTES) {
      throw new IllegalArgumentException(topic.name() + " is too long: " + body.remaining());
    }
    Letter letter = new Letter(origin, ++posted, topic.name(), body);
    waiting.add(letter);
    backlogBytes += size(letter);
    flush();
  }

  @Override
  public void flash(int channel, ByteBuffer payload) {
    if (connection != null && !stalled) {
      connection.send(new Flash(channel, payload));
    }
  }

  @Override
  public void broadcastFlash(int channel, ByteBuffer payload) {
    if (connection != null && !stalled && !connection.broadcast(new Flash(channel, payload))) {
      flash(channel, payload);
    }
  }

  @Override
  public boolean isLive() {
    return connection != null && !stalled;
  }

  @Override
  public int backlogBytes() {
    return backlogBytes;
  }

  /** Switches to a new connection, and sends again every letter that has not been acknowledged. */
  public void connect(Connection fresh) {
    connection = fresh;
    stalled = false;
    while (!sent.isEmpty()) {
      waiting.addFirst(sent.removeLast());
    }
    sentBytes = 0;
    flush();
  }

  /**
   * Tells the other end that this mailbox is new, though the seat is not. Call it before posting.
   */
  public void resume() {
    post(ClientRouter.RESUMED, new ClientRouter.Resumed());
  }

  public void disconnect() {
    connection = null;
  }

  public void setStalled(boolean notReading) {
    stalled = notReading;
  }

  /**
   * Handles receipts and acknowledges letters. Returns true for a flash or a letter not seen
   * before, which the caller then delivers.
   */
  boolean take(Message message) {
    if (message instanceof Receipt receipt) {
      while (!sent.isEmpty() && sent.peek().sequence() <= receipt.sequence()) {
        int bytes = size(sent.remove());
        sentBytes -= bytes;
        backlogBytes -= bytes;
      }
      flush();
    } else if (message instanceof Letter letter && connection != null) {
      connection.send(new Receipt(letter.sequence()));
      if (letter.origin() != peerOrigin || letter.sequence() > taken) {
        peerOrigin = letter.origin();
        taken = letter.sequence();
        return true;
      }
    }
    return message instanceof Flash;
  }

  private void flush() {
    while (connection != null && !waiting.isEmpty() && sentBytes < WINDOW_BYTES) {
      Letter letter = waiting.remove();
      sent.add(letter);
      sentBytes += size(letter);
      connection.send(letter);
    }
  }

  private static int size(Letter letter) {
    return ENVELOPE_BYTES + letter.body().remaining();
  }
}
