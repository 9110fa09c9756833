package org.overlook.web.people;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.overlook.core.audio.TalkStatus;
import org.overlook.core.text.SharedMessages;
import org.overlook.network.members.MembersClient;
import org.overlook.network.messaging.Station;
import org.overlook.network.voice.VoiceAudience;
import org.overlook.network.voice.VoiceClient;
import org.overlook.network.voice.VoiceError;
import org.overlook.network.voice.VoiceState;
import org.overlook.web.seat.PageFeature;
import org.overlook.web.seat.PageLink;

/** A page's side of push-to-talk: who is speaking, the floor, notes, and the sound both ways. */
final class VoiceFeature implements PageFeature {
  /**
   * What the page shows.
   *
   * @param forbidden why this student may not talk to the chosen audience, if they may not
   * @param note whose note is playing or waiting, if there is one
   */
  record Shown(
      List<String> speakers,
      List<String> rooms,
      String forbidden,
      boolean mustAsk,
      boolean asking,
      boolean hasFloor,
      boolean sameRoom,
      String note,
      boolean noteHeld) {}

  /** Why something was refused, if that is known, and whether the microphone must close. */
  record Refusal(String text, boolean endsTalk) {}

  private final PageLink link;
  private final MembersClient members;
  private final VoiceClient client;
  private final PageSpeaker speaker;
  private final PageMicrophone microphone;
  private VoiceAudience audience = VoiceAudience.CLASS;
  private boolean canPlay;
  private boolean notesAskedFor;

  VoiceFeature(
      Station station,
      PageLink link,
      MembersClient members,
      VoiceTranscoder transcoder,
      Executor encoding) {
    this.link = link;
    this.members = members;
    speaker = new PageSpeaker(link, transcoder);
    client = VoiceClient.at(station, speaker);
    microphone = new PageMicrophone(client, encoding);
  }

  @Override
  public void frame(long nowNanos) {
    canPlay &= link.isConnected();
    List<VoiceState.Talk> notes = client.notes().waiting();
    notesAskedFor &= !notes.isEmpty();
    TalkStatus status = status();
    boolean held = status.voiceState().rules().sameRoom() && !notesAskedFor;
    if (canPlay) {
      speaker.playLive(nowNanos);
    } else {
      speaker.discardLive();
    }
    if (canPlay && !notes.isEmpty() && !held && !microphone.isOpen()) {
      speaker.playNotes(client.notes(), nowNanos);
    }
    boolean ends = microphone.mustClose(nowNanos);
    if (ends) {
      microphone.close();
    }
    String why = client.takeError().map(TalkStatus::reason).orElse("");
    if (ends || !why.isEmpty()) {
      link.event("voice/refused", new Refusal(why, ends));
    }
    link.state("voice", shown(status, notes, held));
  }

  @Override
  public void received(String type, JsonNode message, long nowNanos) {
    switch (type) {
      case "voice/playing" -> canPlay = message.path("on").asBoolean();
      case "voice/audience" -> choose(message);
      case "voice/ask" -> client.askForFloor(message.path("wanted").asBoolean());
      case "voice/begin" -> begin(message, nowNanos);
      case "voice/end" -> microphone.close();
      case "voice/play-notes" -> notesAskedFor = true;
      case "voice/skip-note" -> client.notes().skip();
      default -> {}
    }
  }

  @Override
  public void receivedBytes(int channel, ByteBuffer bytes) {
    if (channel == PageMicrophone.CHANNEL) {
      microphone.take(bytes.duplicate(), System.nanoTime());
    }
  }

  @Override
  public void close() {
    microphone.close();
  }

  private void choose(JsonNode to) {
    microphone.close();
    audience =
        to.hasNonNull("person")
            ? VoiceAudience.ofPerson(to.path("person").asInt())
            : VoiceAudience.ofRoom(to.path("room").asText());
  }

  /** Each talk names its audience, so that private words never go to an earlier choice. */
  private void begin(JsonNode to, long nowNanos) {
    choose(to);
    status()
        .whyForbidden(audience)
        .ifPresentOrElse(
            why -> link.event("voice/refused", new Refusal(TalkStatus.reason(why), true)),
            () -> microphone.open(audience, nowNanos));
  }

  private Shown shown(TalkStatus status, List<VoiceState.Talk> notes, boolean held) {
    Optional<VoiceError> forbidden = status.whyForbidden(audience);
    return new Shown(
        status.speakers(),
        status.voiceState().rooms(),
        forbidden.map(TalkStatus::reason).orElse(""),
        forbidden.equals(Optional.of(VoiceError.NO_FLOOR)),
        status.isAsking(),
        status.hasFloor(),
        status.voiceState().rules().sameRoom(),
        notes.isEmpty()
            ? ""
            : SharedMessages.of(
                "talk.note.from", status.name(notes.get(0).speaker()), notes.size() - 1),
        held);
  }

  private TalkStatus status() {
    return new TalkStatus(client.voiceState(), members, client.isLive());
  }
}
