package org.overlook.network.voice;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.overlook.network.members.Register;
import org.overlook.network.members.Rooms;
import org.overlook.network.messaging.Member;

/** Who may speak to whom. */
final class Floor {
  private final Register register;
  private final Rooms rooms;
  private final Set<Integer> asking = new LinkedHashSet<>();
  private Air.Rules rules = Air.Rules.AT_FIRST;
  private int holder = Member.INSTRUCTOR;

  Floor(Register register, Rooms rooms) {
    this.register = register;
    this.rooms = rooms;
  }

  Air.Rules rules() {
    return rules;
  }

  void setRules(Air.Rules changed) {
    rules = changed;
  }

  void ask(Member student) {
    if (!student.isInstructor() && student.id() != holder) {
      asking.add(student.id());
    }
  }

  void grant(int id) {
    asking.remove(id);
    holder = id;
  }

  /** Takes away the floor or a request for it, and says whether it was a request. */
  boolean withdraw(int id) {
    if (holder == id) {
      holder = Member.INSTRUCTOR;
    }
    return asking.remove(id);
  }

  /** Someone who is muted neither holds the floor nor waits for it. */
  void passOverMuted() {
    register.members().stream().filter(register::isMuted).forEach(muted -> withdraw(muted.id()));
  }

  boolean isMuted(int id) {
    return register.member(id).filter(register::isMuted).isPresent();
  }

  Optional<Refusal> bar(Member speaker, Audience to) {
    int id = speaker.id();
    if (register.isMuted(speaker)) {
      return Optional.of(Refusal.MUTED);
    } else if (to.wholeClass()) {
      return speaker.isInstructor() || id == holder
          ? Optional.empty()
          : Optional.of(Refusal.NO_FLOOR);
    } else if (rules.studentTalkOff()
        && !speaker.isInstructor()
        && !to.equals(Audience.ofPerson(Member.INSTRUCTOR))) {
      return Optional.of(Refusal.STUDENT_TALK_OFF);
    }
    boolean there =
        to.personal()
            ? to.person() != id && register.member(to.person()).isPresent()
            : rooms.roomsOf(id).contains(to.room());
    return there ? Optional.empty() : Optional.of(Refusal.NOBODY_THERE);
  }

  /** Nobody hears themself. */
  boolean reaches(Air.Talk talk, int listener) {
    Audience to = talk.to();
    if (listener == talk.speaker()) {
      return false;
    }
    return to.personal()
        ? to.person() == listener
        : to.wholeClass() || rooms.membersOf(to.room()).contains(listener);
  }

  Air airFor(Member member, List<Air.Talk> heard) {
    return new Air(
        rules,
        holder,
        asking.stream().filter(id -> member.isInstructor() || id == member.id()).toList(),
        List.copyOf(rooms.roomsOf(member.id())),
        heard);
  }
}
