package org.overlook.network.chat;

import java.util.List;
import java.util.Optional;
import org.overlook.network.members.Person;

/** The instructor's switches. The host applies them, and a pane uses them to say so beforehand. */
public record Rules(boolean chatOff, boolean privateOff) {
  public static final Rules OPEN = new Rules(false, false);

  /** Students write privately to each other only once the instructor allows it. */
  public static final Rules AT_FIRST = new Rules(false, true);

  /**
   * Why someone may not write to an audience. The instructor reads every room, so with private
   * messages off nothing passes between students unseen.
   */
  public Optional<Refusal> forbid(Person writer, Audience to) {
    List<Party> readers = to.peopleBut(Party.of(writer));
    boolean seen = !to.namesPeople() || readers.stream().anyMatch(Party::isInstructor);
    if (writer.isInstructor()) {
      return Optional.empty();
    } else if (chatOff) {
      return Optional.of(Refusal.CHAT_OFF);
    } else if (writer.muted() && !(seen && readers.size() == 1)) {
      return Optional.of(Refusal.MUTED);
    }
    return privateOff && !seen ? Optional.of(Refusal.PRIVATE_OFF) : Optional.empty();
  }
}
