package org.overlook.network.voice;

import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.overlook.network.ledger.Ledger;
import org.overlook.network.members.MembersService;
import org.overlook.network.members.Rooms;
import org.overlook.network.messaging.Member;
import org.overlook.network.messaging.Service;
import org.overlook.network.voice.VoiceState.Talk;
import org.overlook.network.wire.Message.Flash;
import org.overlook.network.wire.Message.Letter;

/** The host's side of push-to-talk. It passes Opus on without decoding it. */
public final class VoiceService implements Service {
  /**
   * How many voices the instructor hears at once, which costs the network nothing. A student hears
   * one.
   */
  private static final int INSTRUCTORS_VOICES = 3;

  private static final Comparator<Talk> PRECEDENCE =
      Comparator.comparing((Talk talk) -> talk.speaker() != Member.INSTRUCTOR)
          .thenComparing(talk -> !talk.to().wholeClass());

  private final FloorControl floor;
  private final Map<Integer, VoiceMember> members = new LinkedHashMap<>();

  private Ledger ledger = new Ledger();

  public VoiceService(MembersService membersService, Rooms rooms) {
    floor = new FloorControl(membersService, rooms);
  }

  @Override
  public void recall(Ledger kept) {
    ledger = kept;
    kept.get(VoiceTopics.RULES.name(), VoiceState.Rules.class).ifPresent(floor::setRules);
  }

  @Override
  public void left(Member member, long nowNanos) {
    members.remove(member.id());
    floor.withdraw(member.id());
  }

  @Override
  public void told(Member sender, Letter letter, long nowNanos) {
    if (VoiceTopics.LISTEN.read(letter).isPresent()) {
      members
          .computeIfAbsent(sender.id(), id -> new VoiceMember(sender, nowNanos))
          .forgetSentState();
    }
    VoiceMember voiceMember = members.get(sender.id());
    if (voiceMember == null) {
      return;
    }
    VoiceTopics.BEGIN.read(letter).ifPresent(to -> voiceMember.begin(to, nowNanos));
    VoiceTopics.END.read(letter).ifPresent(end -> voiceMember.end());
    VoiceTopics.ASK.read(letter).ifPresent(ask -> ask(voiceMember, ask.wanted()));
    VoiceTopics.NOTE
        .read(letter)
        .ifPresent(
            part ->
                voiceMember
                    .notes()
                    .collect(part)
                    .ifPresent(note -> queueNote(voiceMember, part.to(), note, nowNanos)));
    if (sender.isInstructor()) {
      VoiceTopics.RULES.read(letter).ifPresent(this::setRules);
      VoiceTopics.ANSWER.read(letter).ifPresent(this::answer);
    }
  }

  @Override
  public void flashed(Member sender, Flash flash, long nowNanos) {
    VoiceMember voiceMember = members.get(sender.id());
    int opusBytes = flash.payload().remaining() - Short.BYTES;
    if (voiceMember != null
        && flash.channel() == VoiceTopics.SPOKEN
        && opusBytes >= 0
        && opusBytes <= VoiceTopics.FRAME_BYTES) {
      voiceMember.talk().ifPresent(talk -> relay(voiceMember, talk, flash.payload(), nowNanos));
    }
  }

  @Override
  public void tick(long nowNanos) {
    floor.withdrawMuted();
    List<Talk> talks = activeTalks(nowNanos);
    for (VoiceMember voiceMember : members.values()) {
      VoiceState voiceState = floor.stateFor(voiceMember.member(), heardBy(voiceMember, talks));
      voiceMember.sendState(voiceState, nowNanos);
      if (voiceState.talks().isEmpty()) {
        voiceMember.notes().deliver(floor::isMuted, nowNanos);
      }
    }
  }

  public void setRules(VoiceState.Rules rules) {
    floor.setRules(rules);
    ledger.put(VoiceTopics.RULES.name(), rules);
  }

  private void ask(VoiceMember student, boolean wanted) {
    if (!wanted) {
      floor.withdraw(student.member().id());
    } else if (floor.isMuted(student.member().id())) {
      student.refuse(VoiceError.MUTED);
    } else {
      floor.ask(student.member());
    }
  }

  private void answer(VoiceTopics.Answer answer) {
    VoiceMember student = members.get(answer.member());
    if (student != null && answer.granted()) {
      floor.grant(answer.member());
    } else if (student != null && floor.withdraw(answer.member())) {
      student.refuse(VoiceError.DECLINED);
    }
  }

  private void relay(VoiceMember speaker, Talk talk, ByteBuffer spoken, long nowNanos) {
    Optional<VoiceError> voiceError = whyRefused(speaker, talk.to());
    if (voiceError.isPresent()) {
      speaker.stop(voiceError.get());
    } else if (speaker.isOverTime(nowNanos)) {
      speaker.stop(VoiceError.TOO_LONG);
    } else if (speaker.speak(nowNanos)) {
      forward(speaker, talk, spoken, nowNanos);
    }
  }

  private void forward(VoiceMember speaker, Talk talk, ByteBuffer spoken, long nowNanos) {
    List<Talk> talks = activeTalks(nowNanos);
    List<VoiceMember> meant = listeners(talk);
    List<VoiceMember> free =
        talks.equals(List.of(talk))
            ? meant
            : meant.stream().filter(each -> heardBy(each, talks).contains(talk)).toList();
    if (free.isEmpty() && !meant.isEmpty()) {
      speaker.stop(VoiceError.CROWDED);
    }
    ByteBuffer heard = ByteBuffer.allocate(Short.BYTES + spoken.remaining());
    heard.putShort((short) talk.speaker()).put(spoken.duplicate()).flip();
    boolean forAll =
        talk.to().wholeClass() && free.size() == meant.size() && !floor.rules().sameRoom();
    for (VoiceMember listener : free) {
      if (forAll) {
        listener.member().line().broadcastFlash(VoiceTopics.HEARD, heard.duplicate());
      } else if (listener.member().isInstructor() || !floor.rules().sameRoom()) {
        listener.member().line().flash(VoiceTopics.HEARD, heard.duplicate());
      }
    }
  }

  private void queueNote(VoiceMember sender, VoiceAudience to, List<byte[]> note, long nowNanos) {
    Optional<VoiceError> voiceError =
        whyRefused(sender, to).or(() -> sender.notes().charge(note.size(), nowNanos));
    if (voiceError.isEmpty()) {
      List<VoiceTopics.Part> parts = VoiceTopics.parts(sender.member().id(), to, note);
      for (VoiceMember listener : listeners(new Talk(sender.member().id(), to))) {
        if (!listener.notes().offer(parts)) {
          voiceError = Optional.of(VoiceError.NOTE_MISSED);
        }
      }
    }
    voiceError.ifPresent(sender::refuse);
  }

  private Optional<VoiceError> whyRefused(VoiceMember speaker, VoiceAudience to) {
    boolean hasNoVoiceClient = to.personal() && !members.containsKey(to.person());
    return floor
        .whyRefused(speaker.member(), to)
        .or(() -> hasNoVoiceClient ? Optional.of(VoiceError.NOBODY_THERE) : Optional.empty());
  }

  /** The instructor first, then whoever has the floor, then the rest as they began. */
  private List<Talk> activeTalks(long nowNanos) {
    return members.values().stream()
        .filter(voiceMember -> voiceMember.activeTalk(nowNanos).isPresent())
        .sorted(Comparator.comparingLong(voiceMember -> voiceMember.beganNanos() - nowNanos))
        .flatMap(voiceMember -> voiceMember.talk().stream())
        .sorted(PRECEDENCE)
        .toList();
  }

  private List<Talk> heardBy(VoiceMember listener, List<Talk> talks) {
    return talks.stream()
        .filter(talk -> floor.reaches(talk, listener.member().id()))
        .limit(listener.member().isInstructor() ? INSTRUCTORS_VOICES : 1)
        .toList();
  }

  private List<VoiceMember> listeners(Talk talk) {
    return members.values().stream()
        .filter(voiceMember -> floor.reaches(talk, voiceMember.member().id()))
        .toList();
  }
}
