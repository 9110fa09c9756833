package org.overlook.network.session;

/** Lets the tests of other packages replace a class's host with one that remembers nobody. */
public final class Restart {
  private Restart() {}

  public static void of(SimulatedClass room) {
    room.startHost(room.terrain);
  }
}
