package org.overlook.network.chat;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.overlook.network.members.Person;

/**
 * Whom a message is for, and so the conversation that it belongs to. The kind is spelt out, so that
 * one from a later release is refused, and never taken for "everyone".
 */
public record Audience(String kind, String room, List<Party> people) {
  public static final Audience EVERYONE = new Audience("everyone", "", List.of());

  private static final String ROOM = "room";
  private static final String PEOPLE = "people";

  public Audience {
    room = kind.equals(ROOM) ? Texts.folded(room).replaceFirst("^[# ]+", "") : "";
    people =
        kind.equals(PEOPLE)
            ? people.stream().distinct().sorted(Comparator.comparingInt(Party::id)).toList()
            : List.of();
  }

  /** "#Rocks" and "rocks" are one room. */
  public static Audience room(String name) {
    return new Audience(ROOM, name, List.of());
  }

  /** A private conversation, of two or of a chosen group. The host adds the writer. */
  public static Audience among(Collection<Person> people) {
    return new Audience(PEOPLE, "", people.stream().map(Party::of).toList());
  }

  public boolean namesRoom() {
    return kind.equals(ROOM);
  }

  public boolean namesPeople() {
    return kind.equals(PEOPLE);
  }

  boolean names(int member) {
    return people.stream().anyMatch(party -> party.id() == member);
  }

  public List<Party> peopleBut(Party one) {
    return people.stream().filter(party -> !party.equals(one)).toList();
  }

  Audience with(Party writer) {
    return new Audience(kind, room, Stream.concat(people.stream(), Stream.of(writer)).toList());
  }
}
