package org.overlook.desktop.ui.chat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.network.chat.Audience;
import org.overlook.network.chat.Limits;
import org.overlook.network.chat.Party;
import org.overlook.network.chat.Refusal;
import org.overlook.network.members.Person;

/** Conversations and refusals in words. */
final class Phrases {
  private Phrases() {}

  static String title(Audience conversation, Person reader) {
    if (conversation.namesPeople()) {
      return list(conversation.peopleBut(Party.of(reader)).stream().map(Party::name));
    }
    return conversation.namesRoom() ? "#" + conversation.room() : Words.of("chat.everyone");
  }

  static String why(Refusal refusal) {
    return Words.of(
        "chat.no." + refusal.code(),
        Limits.TEXT,
        Limits.GROUP,
        Limits.ROOM_NAME,
        Limits.ROOMS,
        Limits.ROOMS_A_STUDENT);
  }

  /** A name, and whatever stops that person from answering. */
  static String person(Person person, Desk desk) {
    String name = person.muted() ? Words.of("chat.person.muted", person.name()) : person.name();
    return desk.isAway(person.id()) ? Words.of("chat.person.away", name) : name;
  }

  /** Who is in the open conversation. */
  static List<String> present(Desk desk) {
    Audience open = desk.open();
    List<Integer> members = desk.chat.board().membersOf(open.room());
    return desk.directory.people().stream()
        .filter(person -> !open.namesRoom() || members.contains(person.id()))
        .filter(person -> !open.namesPeople() || open.people().contains(Party.of(person)))
        .map(person -> person(person, desk))
        .toList();
  }

  static String list(Stream<String> names) {
    return names.collect(Collectors.joining(", "));
  }
}
