package org.overlook.desktop.ui.talk;

import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import org.overlook.core.audio.Intercom;
import org.overlook.core.audio.SoundCheck;
import org.overlook.core.audio.Take;
import org.overlook.core.audio.Trouble;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.network.voice.Audience;
import org.overlook.network.voice.Refusal;

/** Puts the state of talk into words. Empty text means that there is nothing to say. */
final class Commentary {
  static final Duration NEWS_LASTS = Duration.ofSeconds(6);
  private static final Duration COUNTDOWN = Duration.ofSeconds(30);

  private final Intercom intercom;
  private String news = "";
  private long newsNanos;
  private Optional<Take> reported = Optional.empty();

  Commentary(Intercom intercom) {
    this.intercom = intercom;
  }

  static String reason(Refusal why) {
    return Words.of("talk.refused." + why.name().toLowerCase(Locale.ROOT));
  }

  void announce(String text, long nowNanos) {
    news = text;
    newsNanos = nowNanos;
  }

  /** What has just gone wrong. */
  String news(long nowNanos) {
    intercom.takeRefusal().ifPresent(why -> announce(reason(why), nowNanos));
    Optional<Take> take = intercom.take();
    if (take.isPresent() && !take.equals(reported)) {
      Optional<Trouble> trouble = take.get().trouble();
      trouble.ifPresent(it -> announce(SoundCheck.advice(it, "microphone"), nowNanos));
      if (!take.get().isOpen()) {
        reported = take;
        if (take.get().left().isZero()
            && trouble.isEmpty()
            && take.get().purpose() != Take.Purpose.TEST) {
          announce(Words.of("talk.timeout"), nowNanos);
        }
      } else if (trouble.isEmpty()) {
        news = "";
      }
    }
    return nowNanos - newsNanos < NEWS_LASTS.toNanos() ? news : "";
  }

  /** What the microphone is open for. */
  String microphone(Situation now, Audience to) {
    return intercom
        .take()
        .filter(Take::isOpen)
        .map(
            take -> {
              String purpose = take.purpose().name().toLowerCase(Locale.ROOT);
              String text = Words.of("talk.open." + purpose, now.name(to));
              return take.left().compareTo(COUNTDOWN) > 0
                  ? text
                  : Words.of("talk.left", text, take.left().toSeconds());
            })
        .orElse("");
  }

  /** What to say while nobody speaks. */
  String atRest(Situation now, Audience to) {
    Optional<Refusal> bar =
        now.bar(to).filter(why -> why != Refusal.NO_FLOOR || !intercom.draft().isZero());
    if (!now.live()) {
      return Words.of("talk.offline");
    } else if (bar.isPresent()) {
      return reason(bar.get());
    } else if (now.isAsking()) {
      return Words.of("talk.waiting");
    } else if (now.air().rules().sameRoom()) {
      return Words.of("talk.silenced");
    }
    return Words.of(intercom.speakerTrouble().isPresent() ? "talk.deaf" : "talk.quiet");
  }
}
