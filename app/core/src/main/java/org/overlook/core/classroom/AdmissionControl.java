package org.overlook.core.classroom;

import org.overlook.network.messaging.Station;
import org.overlook.network.session.AdmissionState;
import org.overlook.network.session.ClassHost;

/**
 * The instructor's control over who is in the class. No method blocks, and any thread may call
 * them.
 */
public final class AdmissionControl {
  private final Station station;
  private final ClassHost host;
  private final ClassEndpoint classEndpoint;
  private volatile AdmissionState admissionState;

  AdmissionControl(
      Station station, ClassHost host, ClassEndpoint classEndpoint, AdmissionState first) {
    this.station = station;
    this.host = host;
    this.classEndpoint = classEndpoint;
    this.admissionState = first;
  }

  public AdmissionState admissionState() {
    return admissionState;
  }

  /** Removes a student for good, and changes the join code. */
  public void remove(int memberId) {
    station.execute(
        nowNanos -> {
          host.remove(memberId, nowNanos);
          classEndpoint.changeKey();
        });
  }

  /** A locked class turns newcomers away. */
  public void setLocked(boolean locked) {
    station.execute(nowNanos -> host.admissionGate().setLocked(locked));
  }

  /** Admits or turns away a newcomer who is waiting in the {@link #admissionState}. */
  public void answer(AdmissionState.Newcomer newcomer, boolean letIn) {
    station.execute(nowNanos -> host.admissionGate().answer(newcomer.ticket(), letIn, nowNanos));
  }

  /** From now on, a newcomer with a member's name waits for the instructor's approval. */
  public void askAboutNamesakes() {
    station.execute(nowNanos -> host.admissionGate().askAboutNamesakes());
  }

  /** Admits a waiting newcomer as the member whose name they have, with that member's answers. */
  public void admitAsNamesake(AdmissionState.Newcomer newcomer) {
    station.execute(nowNanos -> host.admissionGate().admitAsNamesake(newcomer.ticket(), nowNanos));
  }

  /** Changes the secret at the end of the join code, after which newcomers need no approval. */
  public void changeCode() {
    station.execute(nowNanos -> host.admissionGate().changeSecret());
  }

  /** Gives newcomers only ids above this one. */
  public void skipIdsTo(int taken) {
    station.execute(nowNanos -> host.skipIdsTo(taken));
  }

  /** Copies the gate's state for other threads to read. Call it on the network's thread. */
  void tick() {
    admissionState = host.admissionGate().admissionState();
  }
}
