package org.overlook.core.classroom;

import org.overlook.network.messaging.Station;
import org.overlook.network.session.ClassHost;
import org.overlook.network.session.Entrance;

/**
 * The instructor's say over who is in the class. No method blocks, and any thread may call them.
 */
public final class Reception {
  private final Station station;
  private final ClassHost host;
  private final Frontage frontage;
  private volatile Entrance entrance;

  Reception(Station station, ClassHost host, Frontage frontage, Entrance first) {
    this.station = station;
    this.host = host;
    this.frontage = frontage;
    this.entrance = first;
  }

  public Entrance entrance() {
    return entrance;
  }

  /** Sends a student away for good, and changes the code. */
  public void remove(int memberId) {
    station.execute(
        nowNanos -> {
          host.remove(memberId, nowNanos);
          frontage.changeKey();
        });
  }

  /** A locked class turns newcomers away. */
  public void setLocked(boolean locked) {
    station.execute(nowNanos -> host.door().setLocked(locked));
  }

  /** Lets in, or turns away, one who waits at the {@link #entrance}. */
  public void answer(Entrance.Newcomer newcomer, boolean letIn) {
    station.execute(nowNanos -> host.door().answer(newcomer.ticket(), letIn, nowNanos));
  }

  /** From now on a newcomer with a member's name waits at the {@link #entrance}. */
  public void askAboutNamesakes() {
    station.execute(nowNanos -> host.door().askAboutNamesakes());
  }

  /** Lets one who waits in as the member whose name they have, with that member's answers. */
  public void admitAsNamesake(Entrance.Newcomer newcomer) {
    station.execute(nowNanos -> host.door().admitAsNamesake(newcomer.ticket(), nowNanos));
  }

  /** Changes the end of the code, after which newcomers need no approval. */
  public void changeCode() {
    station.execute(nowNanos -> host.door().changeSecret());
  }

  /** Gives newcomers only ids above this one. */
  public void skipIdsTo(int taken) {
    station.execute(nowNanos -> host.skipIdsTo(taken));
  }

  /** For the network's thread. */
  void tick() {
    entrance = host.door().entrance();
  }
}
