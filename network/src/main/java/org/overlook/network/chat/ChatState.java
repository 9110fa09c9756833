package org.overlook.network.chat;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;

/**
 * The state of chat that every member is sent: its rules, its rooms and who is away.
 *
 * @param away the ids of those who are Unavailable
 */
public record ChatState(
    @JsonSetter(nulls = Nulls.FAIL) ChatRules rules, List<Room> rooms, List<Integer> away) {
  static final ChatState BLANK = new ChatState(ChatRules.AT_FIRST, List.of(), List.of());

  /** A room lasts while someone is in it. */
  public record Room(String name, List<Integer> members) {}

  public List<String> roomsOf(int member) {
    return rooms.stream().filter(room -> room.members().contains(member)).map(Room::name).toList();
  }

  public List<Integer> membersOf(String name) {
    return rooms.stream()
        .filter(room -> room.name().equals(name))
        .flatMap(room -> room.members().stream())
        .toList();
  }
}
