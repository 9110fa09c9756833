package org.overlook.network.chat;

import java.util.List;
import java.util.Optional;
import org.overlook.network.members.MemberInfo;

/**
 * The instructor's chat settings. The host enforces them, and the window uses them to warn a writer
 * before sending.
 */
public record ChatRules(boolean chatOff, boolean privateOff) {
  public static final ChatRules OPEN = new ChatRules(false, false);

  /** Students write privately to each other only once the instructor allows it. */
  public static final ChatRules AT_FIRST = new ChatRules(false, true);

  /**
   * Why a member may not write to an audience; empty if they may. The instructor can read every
   * room, so with private messages off, students can send nothing that the instructor cannot see.
   */
  public Optional<ChatError> forbid(MemberInfo writer, ChatAudience to) {
    List<ChatMember> readers = to.peopleBut(ChatMember.of(writer));
    boolean seen = !to.namesPeople() || readers.stream().anyMatch(ChatMember::isInstructor);
    if (writer.isInstructor()) {
      return Optional.empty();
    } else if (chatOff) {
      return Optional.of(ChatError.CHAT_OFF);
    } else if (writer.muted() && !(seen && readers.size() == 1)) {
      return Optional.of(ChatError.MUTED);
    }
    return privateOff && !seen ? Optional.of(ChatError.PRIVATE_OFF) : Optional.empty();
  }
}
