package org.overlook.core.session;

import org.overlook.core.world.flight.Pose;

/** What moves a session's view: a person's keys and mouse, a test flight, or nothing. */
public interface ViewInput {
  ViewInput NONE = seconds -> {};

  /** What the keys and mouse may do: steer, turn the head, or nothing. */
  enum Role {
    PILOT,
    LOOKOUT,
    PASSENGER
  }

  /** Moves the session's pilot on by the seconds since the last frame. */
  void movePilot(double seconds);

  /** A session calls it at the start of each frame. */
  default void setRole(Role role) {}

  /** The camera as a {@link Role#LOOKOUT} has turned it, some seconds after the last call. */
  default Pose turnHead(Pose camera, double seconds) {
    return camera;
  }

  /** Whether the person wants cuts between views, rather than flights. */
  default boolean reducesMotion() {
    return false;
  }
}
