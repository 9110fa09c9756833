package org.overlook.network.chat;

import java.util.List;
import java.util.Optional;
import org.overlook.network.members.MemberInfo;

/** The instructor's switches. The host applies them, and a pane uses them to say so beforehand. */
public record ChatRules(boolean chatOff, boolean privateOff) {
  public static final ChatRules OPEN = new ChatRules(false, false);

  /** Students write privately to each other only once the instructor allows it. */
  public static final ChatRules AT_FIRST = new ChatRules(false, true);

  /**
   * Why someone may not write to an audience. The instructor reads every room, so with private
   * messages off nothing passes between students unseen.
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
