package org.overlook.network.chat;

import org.overlook.network.members.Person;
import org.overlook.network.messaging.Member;

/**
 * Someone who writes or is written to. The name goes with the id so that a message can still be
 * read once they have left, and never reaches another to whom a restarted host gave the same id.
 */
public record Party(int id, String name) {
  public Party {
    name = Texts.oneLine(name);
  }

  public static Party of(Person person) {
    return new Party(person.id(), person.name());
  }

  public boolean isInstructor() {
    return id == Member.INSTRUCTOR;
  }
}
