package org.overlook.desktop.ui.talk;

import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.network.members.Directory;
import org.overlook.network.members.Person;
import org.overlook.network.messaging.Member;
import org.overlook.network.voice.Air;
import org.overlook.network.voice.Audience;
import org.overlook.network.voice.Refusal;

/** What one person may do, and what to tell them, as the class stands. */
record Situation(Air air, Directory directory, boolean live) {
  boolean isInstructor() {
    return directory.me().filter(Person::isInstructor).isPresent();
  }

  boolean hasFloor() {
    return isMe(air.floor());
  }

  boolean isAsking() {
    return air.asking().stream().anyMatch(this::isMe);
  }

  /** The class, then this person's rooms, the instructor, and classmates by name. */
  List<Audience> audiences() {
    Stream<Audience> people =
        directory.people().stream()
            .filter(person -> !isMe(person.id()))
            .sorted(
                Comparator.comparing((Person person) -> !person.isInstructor())
                    .thenComparing(Person::name, Collator.getInstance()))
            .map(person -> Audience.ofPerson(person.id()));
    return Stream.concat(
            Stream.concat(Stream.of(Audience.CLASS), air.rooms().stream().map(Audience::ofRoom)),
            people)
        .toList();
  }

  /** Why the host would refuse, which saves opening the microphone to find out. */
  Optional<Refusal> bar(Audience to) {
    if (directory.me().filter(Person::muted).isPresent()) {
      return Optional.of(Refusal.MUTED);
    } else if (to.wholeClass()) {
      return isInstructor() || hasFloor() ? Optional.empty() : Optional.of(Refusal.NO_FLOOR);
    } else if (!audiences().contains(to)) {
      return Optional.of(Refusal.NOBODY_THERE);
    }
    boolean aside = !isInstructor() && !to.equals(Audience.ofPerson(Member.INSTRUCTOR));
    return aside && air.rules().studentTalkOff()
        ? Optional.of(Refusal.STUDENT_TALK_OFF)
        : Optional.empty();
  }

  String name(int id) {
    return directory.person(id).map(Person::name).orElseGet(() -> Words.of("talk.someone"));
  }

  String name(Audience to) {
    if (to.personal()) {
      return name(to.person());
    }
    return to.wholeClass() ? Words.of("talk.class") : Words.of("talk.room", to.room());
  }

  /** A sentence for each voice that reaches this person. */
  List<String> speakers() {
    return air.talks().stream().map(this::sentence).toList();
  }

  private String sentence(Air.Talk talk) {
    String key = talk.to().personal() ? "you" : talk.to().wholeClass() ? "class" : "room";
    return Words.of("talk.speaks." + key, name(talk.speaker()), talk.to().room());
  }

  private boolean isMe(int id) {
    return directory.me().filter(me -> me.id() == id).isPresent();
  }
}
