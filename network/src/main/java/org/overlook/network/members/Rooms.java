package org.overlook.network.members;

import java.util.List;
import java.util.Set;

/** The class's named rooms, as the host knows them. Chat keeps them, and voice speaks to them. */
public interface Rooms {
  /** The names of the rooms that a member is in. */
  List<String> roomsOf(int member);

  /** The ids of those in a room; none if there is no such room. */
  Set<Integer> membersOf(String room);
}
