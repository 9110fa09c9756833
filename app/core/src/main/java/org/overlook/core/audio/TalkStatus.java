package org.overlook.core.audio;

import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.overlook.core.text.SharedMessages;
import org.overlook.network.members.MemberInfo;
import org.overlook.network.members.MembersClient;
import org.overlook.network.messaging.Member;
import org.overlook.network.voice.VoiceAudience;
import org.overlook.network.voice.VoiceError;
import org.overlook.network.voice.VoiceState;

/**
 * A snapshot of the class's voice state, which says whom this member may talk to and who is
 * speaking.
 */
public record TalkStatus(VoiceState voiceState, MembersClient membersClient, boolean live) {
  public static String reason(VoiceError why) {
    return SharedMessages.of("talk.refused." + why.name().toLowerCase(Locale.ROOT));
  }

  public boolean isInstructor() {
    return membersClient.me().filter(MemberInfo::isInstructor).isPresent();
  }

  public boolean hasFloor() {
    return isMe(voiceState.floor());
  }

  public boolean isAsking() {
    return voiceState.asking().stream().anyMatch(this::isMe);
  }

  /** The class, then this person's rooms, the instructor, and classmates by name. */
  public List<VoiceAudience> audiences() {
    Stream<VoiceAudience> people =
        membersClient.people().stream()
            .filter(memberInfo -> !isMe(memberInfo.id()))
            .sorted(
                Comparator.comparing((MemberInfo memberInfo) -> !memberInfo.isInstructor())
                    .thenComparing(MemberInfo::name, Collator.getInstance()))
            .map(memberInfo -> VoiceAudience.ofPerson(memberInfo.id()));
    return Stream.concat(
            Stream.concat(
                Stream.of(VoiceAudience.CLASS),
                voiceState.rooms().stream().map(VoiceAudience::ofRoom)),
            people)
        .toList();
  }

  /**
   * Why the host would refuse talk to an audience, so that the microphone need not be opened to
   * find out.
   */
  public Optional<VoiceError> whyForbidden(VoiceAudience to) {
    if (membersClient.me().filter(MemberInfo::muted).isPresent()) {
      return Optional.of(VoiceError.MUTED);
    } else if (to.wholeClass()) {
      return isInstructor() || hasFloor() ? Optional.empty() : Optional.of(VoiceError.NO_FLOOR);
    } else if (!isThere(to)) {
      return Optional.of(VoiceError.NOBODY_THERE);
    }
    boolean aside = !isInstructor() && !to.equals(VoiceAudience.ofPerson(Member.INSTRUCTOR));
    return aside && voiceState.rules().studentTalkOff()
        ? Optional.of(VoiceError.STUDENT_TALK_OFF)
        : Optional.empty();
  }

  public String name(int id) {
    return membersClient
        .memberInfo(id)
        .map(MemberInfo::name)
        .orElseGet(() -> SharedMessages.of("talk.someone"));
  }

  public String name(VoiceAudience to) {
    if (to.personal()) {
      return name(to.person());
    }
    return to.wholeClass()
        ? SharedMessages.of("talk.class")
        : SharedMessages.of("talk.room", to.room());
  }

  /** A sentence for each voice that reaches this person. */
  public List<String> speakers() {
    return voiceState.talks().stream().map(this::sentence).toList();
  }

  private boolean isThere(VoiceAudience to) {
    return to.personal()
        ? !isMe(to.person()) && membersClient.memberInfo(to.person()).isPresent()
        : voiceState.rooms().contains(to.room());
  }

  private String sentence(VoiceState.Talk talk) {
    String key = talk.to().personal() ? "you" : talk.to().wholeClass() ? "class" : "room";
    return SharedMessages.of("talk.speaks." + key, name(talk.speaker()), talk.to().room());
  }

  private boolean isMe(int id) {
    return membersClient.me().filter(me -> me.id() == id).isPresent();
  }
}
