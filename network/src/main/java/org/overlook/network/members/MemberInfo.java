package org.overlook.network.members;

import org.overlook.network.messaging.Member;

/** A member as the whole class sees them. No two members have the same name. */
public record MemberInfo(int id, String name, boolean muted) {
  public boolean isInstructor() {
    return id == Member.INSTRUCTOR;
  }
}
