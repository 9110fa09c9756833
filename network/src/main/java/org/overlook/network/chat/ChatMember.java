package org.overlook.network.chat;

import org.overlook.network.members.MemberInfo;
import org.overlook.network.messaging.Member;

/**
 * Someone who writes or is written to. The name goes with the id so that a message can still be
 * read once they have left, and never reaches another to whom a restarted host gave the same id.
 */
public record ChatMember(int id, String name) {
  public ChatMember {
    name = ChatSanitiser.oneLine(name);
  }

  public static ChatMember of(MemberInfo memberInfo) {
    return new ChatMember(memberInfo.id(), memberInfo.name());
  }

  public boolean isInstructor() {
    return id == Member.INSTRUCTOR;
  }
}
