package org.overlook.network.voice;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.overlook.network.members.MembersService;
import org.overlook.network.members.Rooms;
import org.overlook.network.messaging.Member;

/** Who may speak to whom. */
final class FloorControl {
  private final MembersService membersService;
  private final Rooms rooms;
  private final Set<Integer> asking = new LinkedHashSet<>();
  private VoiceState.Rules rules = VoiceState.Rules.AT_FIRST;
  private int holder = Member.INSTRUCTOR;

  FloorControl(MembersService membersService, Rooms rooms) {
    this.membersService = membersService;
    this.rooms = rooms;
  }

  VoiceState.Rules rules() {
    return rules;
  }

  void setRules(VoiceState.Rules changed) {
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
  void withdrawMuted() {
    membersService.members().stream()
        .filter(membersService::isMuted)
        .forEach(muted -> withdraw(muted.id()));
  }

  boolean isMuted(int id) {
    return membersService.member(id).filter(membersService::isMuted).isPresent();
  }

  Optional<VoiceError> whyRefused(Member speaker, VoiceAudience to) {
    int id = speaker.id();
    if (membersService.isMuted(speaker)) {
      return Optional.of(VoiceError.MUTED);
    } else if (to.wholeClass()) {
      return speaker.isInstructor() || id == holder
          ? Optional.empty()
          : Optional.of(VoiceError.NO_FLOOR);
    } else if (rules.studentTalkOff()
        && !speaker.isInstructor()
        && !to.equals(VoiceAudience.ofPerson(Member.INSTRUCTOR))) {
      return Optional.of(VoiceError.STUDENT_TALK_OFF);
    }
    boolean there =
        to.personal()
            ? to.person() != id && membersService.member(to.person()).isPresent()
            : rooms.roomsOf(id).contains(to.room());
    return there ? Optional.empty() : Optional.of(VoiceError.NOBODY_THERE);
  }

  /** Whether a talk is addressed to a listener. It never is to its own speaker. */
  boolean reaches(VoiceState.Talk talk, int listener) {
    VoiceAudience to = talk.to();
    if (listener == talk.speaker()) {
      return false;
    }
    return to.personal()
        ? to.person() == listener
        : to.wholeClass() || rooms.membersOf(to.room()).contains(listener);
  }

  VoiceState stateFor(Member member, List<VoiceState.Talk> heard) {
    return new VoiceState(
        rules,
        holder,
        asking.stream().filter(id -> member.isInstructor() || id == member.id()).toList(),
        List.copyOf(rooms.roomsOf(member.id())),
        heard);
  }
}
