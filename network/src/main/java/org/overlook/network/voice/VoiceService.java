package org.overlook.network.voice;

import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.overlook.network.ledger.Ledger;
import org.overlook.network.members.Register;
import org.overlook.network.members.Rooms;
import org.overlook.network.messaging.Member;
import org.overlook.network.messaging.Service;
import org.overlook.network.voice.Air.Talk;
import org.overlook.network.wire.Message.Flash;
import org.overlook.network.wire.Message.Letter;

/** The host's half of push-to-talk. It passes Opus on without decoding it. */
public final class VoiceService implements Service {
  /** A student is sent one voice at a time. The instructor's own line costs the network nothing. */
  private static final int INSTRUCTORS_VOICES = 3;

  private static final Comparator<Talk> PRECEDENCE =
      Comparator.comparing((Talk talk) -> talk.speaker() != Member.INSTRUCTOR)
          .thenComparing(talk -> !talk.to().wholeClass());

  private final Floor floor;
  private final Map<Integer, Caller> callers = new LinkedHashMap<>();

  private Ledger ledger = new Ledger();

  public VoiceService(Register register, Rooms rooms) {
    floor = new Floor(register, rooms);
  }

  @Override
  public void recall(Ledger kept) {
    ledger = kept;
    kept.get(Wire.RULES.name(), Air.Rules.class).ifPresent(floor::setRules);
  }

  @Override
  public void left(Member member, long nowNanos) {
    callers.remove(member.id());
    floor.withdraw(member.id());
  }

  @Override
  public void told(Member sender, Letter letter, long nowNanos) {
    if (Wire.LISTEN.read(letter).isPresent()) {
      callers.computeIfAbsent(sender.id(), id -> new Caller(sender, nowNanos)).showAfresh();
    }
    Caller caller = callers.get(sender.id());
    if (caller == null) {
      return;
    }
    Wire.BEGIN.read(letter).ifPresent(to -> caller.begin(to, nowNanos));
    Wire.END.read(letter).ifPresent(end -> caller.end());
    Wire.ASK.read(letter).ifPresent(ask -> ask(caller, ask.wanted()));
    Wire.NOTE
        .read(letter)
        .ifPresent(
            part ->
                caller
                    .notes()
                    .collect(part)
                    .ifPresent(note -> post(caller, part.to(), note, nowNanos)));
    if (sender.isInstructor()) {
      Wire.RULES.read(letter).ifPresent(this::setRules);
      Wire.ANSWER.read(letter).ifPresent(this::answer);
    }
  }

  @Override
  public void flashed(Member sender, Flash flash, long nowNanos) {
    Caller caller = callers.get(sender.id());
    int opusBytes = flash.payload().remaining() - Short.BYTES;
    if (caller != null
        && flash.channel() == Wire.SPOKEN
        && opusBytes >= 0
        && opusBytes <= Wire.FRAME_BYTES) {
      caller.talk().ifPresent(talk -> relay(caller, talk, flash.payload(), nowNanos));
    }
  }

  @Override
  public void tick(long nowNanos) {
    floor.passOverMuted();
    List<Talk> talks = onAir(nowNanos);
    for (Caller caller : callers.values()) {
      Air air = floor.airFor(caller.member(), heardBy(caller, talks));
      caller.show(air, nowNanos);
      if (air.talks().isEmpty()) {
        caller.notes().deliver(floor::isMuted, nowNanos);
      }
    }
  }

  public void setRules(Air.Rules rules) {
    floor.setRules(rules);
    ledger.put(Wire.RULES.name(), rules);
  }

  private void ask(Caller student, boolean wanted) {
    if (!wanted) {
      floor.withdraw(student.member().id());
    } else if (floor.isMuted(student.member().id())) {
      student.refuse(Refusal.MUTED);
    } else {
      floor.ask(student.member());
    }
  }

  private void answer(Wire.Answer answer) {
    Caller student = callers.get(answer.member());
    if (student != null && answer.granted()) {
      floor.grant(answer.member());
    } else if (student != null && floor.withdraw(answer.member())) {
      student.refuse(Refusal.DECLINED);
    }
  }

  private void relay(Caller speaker, Talk talk, ByteBuffer spoken, long nowNanos) {
    Optional<Refusal> refusal = bar(speaker, talk.to());
    if (refusal.isPresent()) {
      speaker.stop(refusal.get());
    } else if (speaker.isOverTime(nowNanos)) {
      speaker.stop(Refusal.TOO_LONG);
    } else if (speaker.speak(nowNanos)) {
      pass(speaker, talk, spoken, nowNanos);
    }
  }

  private void pass(Caller speaker, Talk talk, ByteBuffer spoken, long nowNanos) {
    List<Talk> talks = onAir(nowNanos);
    List<Caller> meant = listeners(talk);
    List<Caller> free =
        talks.equals(List.of(talk))
            ? meant
            : meant.stream().filter(each -> heardBy(each, talks).contains(talk)).toList();
    if (free.isEmpty() && !meant.isEmpty()) {
      speaker.stop(Refusal.CROWDED);
    }
    ByteBuffer heard = ByteBuffer.allocate(Short.BYTES + spoken.remaining());
    heard.putShort((short) talk.speaker()).put(spoken.duplicate()).flip();
    boolean forAll =
        talk.to().wholeClass() && free.size() == meant.size() && !floor.rules().sameRoom();
    for (Caller listener : free) {
      if (forAll) {
        listener.member().line().flashOpenly(Wire.HEARD, heard.duplicate());
      } else if (listener.member().isInstructor() || !floor.rules().sameRoom()) {
        listener.member().line().flash(Wire.HEARD, heard.duplicate());
      }
    }
  }

  private void post(Caller sender, Audience to, List<byte[]> note, long nowNanos) {
    Optional<Refusal> refusal =
        bar(sender, to).or(() -> sender.notes().charge(note.size(), nowNanos));
    if (refusal.isEmpty()) {
      List<Wire.Part> parts = Wire.parts(sender.member().id(), to, note);
      for (Caller listener : listeners(new Talk(sender.member().id(), to))) {
        if (!listener.notes().offer(parts)) {
          refusal = Optional.of(Refusal.NOTE_MISSED);
        }
      }
    }
    refusal.ifPresent(sender::refuse);
  }

  private Optional<Refusal> bar(Caller speaker, Audience to) {
    boolean deaf = to.personal() && !callers.containsKey(to.person());
    return floor
        .bar(speaker.member(), to)
        .or(() -> deaf ? Optional.of(Refusal.NOBODY_THERE) : Optional.empty());
  }

  /** The instructor first, then whoever has the floor, then the rest as they began. */
  private List<Talk> onAir(long nowNanos) {
    return callers.values().stream()
        .filter(caller -> caller.sounding(nowNanos).isPresent())
        .sorted(Comparator.comparingLong(caller -> caller.beganNanos() - nowNanos))
        .flatMap(caller -> caller.talk().stream())
        .sorted(PRECEDENCE)
        .toList();
  }

  private List<Talk> heardBy(Caller listener, List<Talk> talks) {
    return talks.stream()
        .filter(talk -> floor.reaches(talk, listener.member().id()))
        .limit(listener.member().isInstructor() ? INSTRUCTORS_VOICES : 1)
        .toList();
  }

  private List<Caller> listeners(Talk talk) {
    return callers.values().stream()
        .filter(caller -> floor.reaches(talk, caller.member().id()))
        .toList();
  }
}
