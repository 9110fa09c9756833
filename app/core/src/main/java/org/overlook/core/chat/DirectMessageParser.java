package org.overlook.core.chat;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.overlook.core.text.SharedMessages;
import org.overlook.network.chat.ChatSanitiser;
import org.overlook.network.members.MemberInfo;

/** What follows {@code /msg}: the people who are named, and then the message. */
record DirectMessageParser(List<MemberInfo> people, String text) {
  /** A comma cannot join names: "Ada, Bob copied me" must not go to Bob. */
  private static final String AND = "+";

  private static final Pattern NAME_END = Pattern.compile("(?<=\\P{Z})(?=[\\p{Z},:+]|$)");

  /**
   * Parses the names and the text. The longest whole name wins; failing that, the first words of a
   * name will do.
   *
   * @throws IllegalArgumentException with a message for the writer, unless each name fits one
   *     member
   */
  static DirectMessageParser read(String typed, List<MemberInfo> candidates) {
    List<MemberInfo> people = new ArrayList<>();
    String rest = AND + typed;
    while (rest.startsWith(AND) && (people.isEmpty() || !rest.matches("\\+\\d+( .*)?"))) {
      DirectMessageParser one =
          readName(rest.substring(1).strip().replaceFirst("^@", ""), candidates);
      people.addAll(one.people());
      rest = one.text();
    }
    return new DirectMessageParser(List.copyOf(people), rest.replaceFirst("^[,:] +", ""));
  }

  private static DirectMessageParser readName(String typed, List<MemberInfo> candidates) {
    List<Integer> ends =
        NAME_END.matcher(typed).results().map(MatchResult::start).limit(20).toList();
    for (int i = ends.size() - 1; i >= 0; i--) {
      String name = typed.substring(0, ends.get(i));
      List<MemberInfo> fitting = fitting(ChatSanitiser.folded(name), candidates);
      if (fitting.size() == 1) {
        return new DirectMessageParser(fitting, typed.substring(name.length()).strip());
      } else if (!fitting.isEmpty()) {
        String names = ChatText.list(fitting.stream().map(MemberInfo::name));
        throw new IllegalArgumentException(SharedMessages.of("chat.msg.several", name, names));
      }
    }
    throw new IllegalArgumentException(
        ends.isEmpty()
            ? SharedMessages.of("chat.msg.usage")
            : SharedMessages.of("chat.msg.nobody", typed.substring(0, ends.get(0))));
  }

  private static List<MemberInfo> fitting(String name, List<MemberInfo> candidates) {
    List<MemberInfo> whole =
        candidates.stream().filter(it -> ChatSanitiser.folded(it.name()).equals(name)).toList();
    return whole.isEmpty()
        ? candidates.stream()
            .filter(it -> ChatSanitiser.folded(it.name()).startsWith(name + " "))
            .toList()
        : whole;
  }
}
