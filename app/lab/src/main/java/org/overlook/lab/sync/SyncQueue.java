package org.overlook.lab.sync;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.overlook.core.world.flight.View;

/**
 * The paper's syncQ: a client's FIFO of packets, with the rules that empty it. Nothing is smoothed.
 * One thread may receive while another draws.
 */
final class SyncQueue {
  private final SyncMethod method;
  private final int resyncInterval;
  private final Queue<View> waiting = new ArrayDeque<>();
  private @Nullable View shown;
  private long frames;
  private int dropped;
  private boolean resynced;

  SyncQueue(SyncMethod method, int resyncInterval) {
    this.method = method;
    this.resyncInterval = resyncInterval;
  }

  /** Takes the whole packets that one read of the socket gave, if any. */
  synchronized void receive(List<FlightPacket> packets) {
    if (method == SyncMethod.TRANSPARENT && !packets.isEmpty()) {
      resync();
    }
    for (FlightPacket packet : packets) {
      if (packet.resync()) {
        resync();
      }
      waiting.add(packet.view());
    }
  }

  /** The next packet or, if none waits, the last one again. Nothing before the first. */
  synchronized Optional<ClientFrame> draw() {
    shown = waiting.isEmpty() ? shown : waiting.remove();
    if (shown == null) {
      return Optional.empty();
    }
    ClientFrame frame = new ClientFrame(shown, waiting.size(), dropped, resynced);
    dropped = 0;
    resynced = false;
    if (method == SyncMethod.CLIENT_THREADS && ++frames % resyncInterval == 0) {
      resync();
    }
    return Optional.of(frame);
  }

  private void resync() {
    dropped += waiting.size();
    resynced = true;
    waiting.clear();
  }
}
