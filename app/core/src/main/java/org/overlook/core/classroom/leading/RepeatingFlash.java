package org.overlook.core.classroom.leading;

import java.nio.ByteBuffer;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.overlook.network.messaging.MessageChannel;

/**
 * Sends a changing value as flashes, no more often than its pace. It repeats the value each second,
 * since a flash can be lost. A receiver that gets nothing for {@link #LIFE_NANOS} drops the value.
 */
final class RepeatingFlash {
  static final long LIFE_NANOS = 2_500_000_000L;
  private static final long REPEAT_NANOS = 1_000_000_000;

  /** Ticks come a little early or late, and one that is early should still count. */
  private static final long SLACK_NANOS = 20_000_000;

  private final int channel;
  private final long paceNanos;
  private ByteBuffer sent = ByteBuffer.allocate(0);
  private OptionalLong sentNanos = OptionalLong.empty();

  RepeatingFlash(int channel, long paceNanos) {
    this.channel = channel;
    this.paceNanos = paceNanos;
  }

  /** Sends the value if it is due. An empty payload says that there is no longer a value. */
  void sendIfDue(MessageChannel messageChannel, Supplier<ByteBuffer> value, long nowNanos) {
    long since = SLACK_NANOS + nowNanos - sentNanos.orElse(nowNanos - REPEAT_NANOS);
    if (since < paceNanos || !messageChannel.isLive()) {
      return;
    }
    ByteBuffer payload = value.get();
    if (!payload.equals(sent) || (payload.hasRemaining() && since >= REPEAT_NANOS)) {
      if (channel == LeadTopics.POINTER) {
        messageChannel.broadcastFlash(channel, payload.duplicate());
      } else {
        messageChannel.flash(channel, payload.duplicate());
      }
      sent = payload;
      sentNanos = OptionalLong.of(nowNanos);
    }
  }
}
