package org.overlook.desktop.ui.chat;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.network.chat.Texts;
import org.overlook.network.members.Person;

/** What follows {@code /msg}: the people who are named, and then the message. */
record Addressed(List<Person> people, String text) {
  /** A comma cannot join names: "Ada, Bob copied me" must not go to Bob. */
  private static final String AND = "+";

  private static final Pattern NAME_END = Pattern.compile("(?<=\\P{Z})(?=[\\p{Z},:+]|$)");

  /**
   * The longest whole name wins. Failing that, the first words of a name will do.
   *
   * @throws IllegalArgumentException with words for the writer, unless each name fits one person
   */
  static Addressed read(String typed, List<Person> candidates) {
    List<Person> people = new ArrayList<>();
    String rest = AND + typed;
    while (rest.startsWith(AND) && (people.isEmpty() || !rest.matches("\\+\\d+( .*)?"))) {
      Addressed one = readName(rest.substring(1).strip().replaceFirst("^@", ""), candidates);
      people.addAll(one.people());
      rest = one.text();
    }
    return new Addressed(List.copyOf(people), rest.replaceFirst("^[,:] +", ""));
  }

  private static Addressed readName(String typed, List<Person> candidates) {
    List<Integer> ends =
        NAME_END.matcher(typed).results().map(MatchResult::start).limit(20).toList();
    for (int i = ends.size() - 1; i >= 0; i--) {
      String name = typed.substring(0, ends.get(i));
      List<Person> fitting = fitting(Texts.folded(name), candidates);
      if (fitting.size() == 1) {
        return new Addressed(fitting, typed.substring(name.length()).strip());
      } else if (!fitting.isEmpty()) {
        String names = Phrases.list(fitting.stream().map(Person::name));
        throw new IllegalArgumentException(Words.of("chat.msg.several", name, names));
      }
    }
    throw new IllegalArgumentException(
        ends.isEmpty()
            ? Words.of("chat.msg.usage")
            : Words.of("chat.msg.nobody", typed.substring(0, ends.get(0))));
  }

  private static List<Person> fitting(String name, List<Person> candidates) {
    List<Person> whole =
        candidates.stream().filter(it -> Texts.folded(it.name()).equals(name)).toList();
    return whole.isEmpty()
        ? candidates.stream().filter(it -> Texts.folded(it.name()).startsWith(name + " ")).toList()
        : whole;
  }
}
