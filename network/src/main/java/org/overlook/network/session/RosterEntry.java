package org.overlook.network.session;

/**
 * One line of the roster.
 *
 * @param loaded while loading, how much of the terrain they have, in tenths from 0 to 1; otherwise
 *     1
 */
public record RosterEntry(int id, String name, Presence presence, double loaded) {
  /** How a student is doing. */
  public enum Presence {
    LOADING,
    /** Has the terrain, and waits for the instructor's first state. */
    READY,
    FOLLOWING,
    /** Here to chat or talk, with no terrain. */
    LISTENING,
    /** Still connected, but not keeping up. */
    LAGGING,
    /** Cut off, and expected back. */
    AWAY
  }

  /** An entry for a student who has none of the terrain, if loading, or else all of it. */
  public RosterEntry(int id, String name, Presence presence) {
    this(id, name, presence, presence == Presence.LOADING ? 0 : 1);
  }
}
