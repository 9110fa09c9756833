package org.overlook.network.members;

import org.overlook.network.messaging.Member;

/** A member as all see them. No two people in a class have the same name. */
public record MemberInfo(int id, String name, boolean muted) {
  public boolean isInstructor() {
    return id == Member.INSTRUCTOR;
  }
}
