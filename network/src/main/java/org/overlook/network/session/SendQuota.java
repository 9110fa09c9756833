package org.overlook.network.session;

import org.overlook.network.messaging.MessageChannel;
import org.overlook.network.rate.RateLimit;
import org.overlook.network.replica.ObjectQuota;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Flash;
import org.overlook.network.wire.Message.Letter;
import org.overlook.network.wire.Message.Listing;
import org.overlook.network.wire.Message.State;

/** How much one student may send. The rate is about twice what their objects and voice can need. */
final class SendQuota {
  private static final int MOST_SUBSCRIPTIONS = 1024;

  private final RateLimit own = RateLimit.perSecond(500, 1000);

  /** Acknowledgements and receipts come as fast as the host sends, and cost it next to nothing. */
  private final RateLimit answers = RateLimit.perSecond(10_000, 20_000);

  boolean allows(Message message, long nowNanos) {
    boolean answer = message instanceof Message.Ack || message instanceof Message.Receipt;
    return fits(message) && (answer ? answers : own).tryTake(nowNanos);
  }

  private static boolean fits(Message message) {
    if (message instanceof State state) {
      return state.payload().remaining() <= ObjectQuota.STUDENT.stateBytes();
    } else if (message instanceof Listing listing) {
      return ObjectQuota.STUDENT.covers(listing);
    } else if (message instanceof Letter letter) {
      return letter.body().remaining() <= MessageChannel.LETTER_BYTES;
    } else if (message instanceof Flash flash) {
      return flash.payload().remaining() <= MessageChannel.FLASH_BYTES;
    } else if (message instanceof Message.Subscribe subscribe) {
      return subscribe.objects().size() <= MOST_SUBSCRIPTIONS;
    }
    return true;
  }
}
