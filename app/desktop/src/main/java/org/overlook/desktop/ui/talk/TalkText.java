package org.overlook.desktop.ui.talk;

import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import org.overlook.core.audio.AudioError;
import org.overlook.core.audio.Intercom;
import org.overlook.core.audio.MicrophoneCapture;
import org.overlook.core.audio.SoundCheck;
import org.overlook.core.audio.TalkStatus;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.network.voice.VoiceAudience;
import org.overlook.network.voice.VoiceError;

/** Puts the state of talk into words. Empty text means that there is nothing to say. */
final class TalkText {
  static final Duration NOTICE_DURATION = Duration.ofSeconds(6);
  private static final Duration COUNTDOWN = Duration.ofSeconds(30);

  private final Intercom intercom;
  private String news = "";
  private long newsNanos;
  private Optional<MicrophoneCapture> reported = Optional.empty();

  TalkText(Intercom intercom) {
    this.intercom = intercom;
  }

  void announce(String text, long nowNanos) {
    news = text;
    newsNanos = nowNanos;
  }

  /** The latest error or notice, for a few seconds after it happened. */
  String news(long nowNanos) {
    intercom.takeError().ifPresent(why -> announce(TalkStatus.reason(why), nowNanos));
    Optional<MicrophoneCapture> microphoneCapture = intercom.microphoneCapture();
    if (microphoneCapture.isPresent() && !microphoneCapture.equals(reported)) {
      Optional<AudioError> audioError = microphoneCapture.get().audioError();
      audioError.ifPresent(it -> announce(SoundCheck.advice(it, "microphone"), nowNanos));
      if (!microphoneCapture.get().isOpen()) {
        reported = microphoneCapture;
        if (microphoneCapture.get().left().isZero()
            && audioError.isEmpty()
            && microphoneCapture.get().purpose() != MicrophoneCapture.Purpose.TEST) {
          announce(Messages.of("talk.timeout"), nowNanos);
        }
      } else if (audioError.isEmpty()) {
        news = "";
      }
    }
    return nowNanos - newsNanos < NOTICE_DURATION.toNanos() ? news : "";
  }

  /** What the microphone is open for. */
  String microphone(TalkStatus now, VoiceAudience to) {
    return intercom
        .microphoneCapture()
        .filter(MicrophoneCapture::isOpen)
        .map(
            microphoneCapture -> {
              String purpose = microphoneCapture.purpose().name().toLowerCase(Locale.ROOT);
              String text = Messages.of("talk.open." + purpose, now.name(to));
              return microphoneCapture.left().compareTo(COUNTDOWN) > 0
                  ? text
                  : Messages.of("talk.left", text, microphoneCapture.left().toSeconds());
            })
        .orElse("");
  }

  /** What to say while nobody speaks. */
  String atRest(TalkStatus now, VoiceAudience to) {
    Optional<VoiceError> forbidden =
        now.whyForbidden(to)
            .filter(why -> why != VoiceError.NO_FLOOR || !intercom.draft().isZero());
    if (!now.live()) {
      return Messages.of("talk.offline");
    } else if (forbidden.isPresent()) {
      return TalkStatus.reason(forbidden.get());
    } else if (now.isAsking()) {
      return Messages.of("talk.waiting");
    } else if (now.voiceState().rules().sameRoom()) {
      return Messages.of("talk.silenced");
    }
    return Messages.of(intercom.speakerError().isPresent() ? "talk.deaf" : "talk.quiet");
  }
}
