package org.overlook.network.chat;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.overlook.network.members.MemberInfo;

/**
 * Whom a message is for, and so the conversation that it belongs to. The kind is spelt out, so that
 * one from a later release is refused, and never taken for "everyone".
 */
public record ChatAudience(String kind, String room, List<ChatMember> people) {
  public static final ChatAudience EVERYONE = new ChatAudience("everyone", "", List.of());

  private static final String ROOM = "room";
  private static final String PEOPLE = "people";

  public ChatAudience {
    room = kind.equals(ROOM) ? ChatSanitiser.folded(room).replaceFirst("^[# ]+", "") : "";
    people =
        kind.equals(PEOPLE)
            ? people.stream().distinct().sorted(Comparator.comparingInt(ChatMember::id)).toList()
            : List.of();
  }

  /** "#Rocks" and "rocks" are one room. */
  public static ChatAudience room(String name) {
    return new ChatAudience(ROOM, name, List.of());
  }

  /** A private conversation, of two or of a chosen group. The host adds the writer. */
  public static ChatAudience among(Collection<MemberInfo> people) {
    return new ChatAudience(PEOPLE, "", people.stream().map(ChatMember::of).toList());
  }

  public boolean namesRoom() {
    return kind.equals(ROOM);
  }

  public boolean namesPeople() {
    return kind.equals(PEOPLE);
  }

  boolean names(int member) {
    return people.stream().anyMatch(chatMember -> chatMember.id() == member);
  }

  public List<ChatMember> peopleBut(ChatMember one) {
    return people.stream().filter(chatMember -> !chatMember.equals(one)).toList();
  }

  ChatAudience with(ChatMember writer) {
    return new ChatAudience(kind, room, Stream.concat(people.stream(), Stream.of(writer)).toList());
  }
}
