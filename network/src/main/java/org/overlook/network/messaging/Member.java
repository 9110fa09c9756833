package org.overlook.network.messaging;

/**
 * Someone in a class, as the host's services know them. The id lasts through reconnections and
 * restarts, and is never given to another.
 */
public record Member(int id, String name, MessageChannel channel) {
  public static final int INSTRUCTOR = 0;

  public boolean isInstructor() {
    return id == INSTRUCTOR;
  }
}
