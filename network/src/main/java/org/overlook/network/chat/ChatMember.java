package org.overlook.network.chat;

import org.overlook.network.members.MemberInfo;
import org.overlook.network.messaging.Member;

/**
 * The writer or a reader of a message. The name is kept with the id so that the message can still
 * be shown after they leave, and never reaches someone else who got that id after a restart.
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
