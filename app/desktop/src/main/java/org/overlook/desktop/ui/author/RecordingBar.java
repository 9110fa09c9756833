package org.overlook.desktop.ui.author;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import atlantafx.base.theme.Styles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.overlook.core.audio.AudioDevices;
import org.overlook.core.audio.JavaSound;
import org.overlook.core.audio.NarrationRecorder;
import org.overlook.core.audio.SoundCheck;
import org.overlook.core.audio.SoundClip;
import org.overlook.core.authoring.Attachment;
import org.overlook.core.authoring.LegRecorder;
import org.overlook.core.authoring.LessonEdits;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Preferences;
import org.overlook.desktop.ui.kit.Toasts;
import org.overlook.desktop.ui.talk.SoundSettings;

/** Records a stop's narration or the flight to it, and shows a progress bar meanwhile. */
final class RecordingBar {
  private static final Duration LONGEST_NARRATION = Duration.ofMinutes(3);

  private final EditorModel model;
  private final Jobs jobs;
  private final Toasts toasts;
  private final Preferences preferences;
  private final BooleanProperty on = new SimpleBooleanProperty();
  private final Label state = wide(paragraph("", Styles.TEXT_BOLD));
  private final ProgressBar meter = wide(new ProgressBar(0));
  private final Button stop =
      button("author.record.stop", MaterialDesignS.STOP, this::finish, Styles.DANGER, Styles.SMALL);
  private Optional<NarrationRecorder> narrationRecorder = Optional.empty();
  private Optional<LegRecorder> flight = Optional.empty();
  private long startNanos;

  RecordingBar(EditorModel model, Jobs jobs, Toasts toasts, Preferences preferences) {
    this.jobs = jobs;
    this.toasts = toasts;
    this.preferences = preferences;
    this.model = model;
    state.setId("author-recording");
    meter.setAccessibleText(Messages.of("talk.level"));
  }

  Node node() {
    return shownWhile(on, styled(new VBox(row(state, stop), meter), "recording"));
  }

  /**
   * Whether it is recording. The editor is disabled meanwhile, so that the selected stop cannot
   * change.
   */
  BooleanProperty on() {
    return on;
  }

  void narrate() {
    NarrationRecorder started = new NarrationRecorder(LONGEST_NARRATION);
    AudioDevices.Choice microphone = new SoundSettings(preferences.stored()).microphone();
    narrationRecorder = Optional.of(started);
    begin();
    jobs.quietly(() -> started.run(new JavaSound(), microphone));
    stop.requestFocus();
  }

  /** Starts to record the flight to this stop, from the view of the stop before. */
  void fly() {
    model
        .viewport
        .flightInput()
        .pilot()
        .jumpTo(model.draft.openLesson().itinerary().viewAt(model.draft.index() - 1));
    flight = Optional.of(new LegRecorder());
    begin();
    model.viewport.requestFocus();
  }

  /** Call it for each frame, after the view is drawn. */
  void frame(long nowNanos) {
    narrationRecorder.ifPresent(
        it -> show("author.record.voice", it.seconds(), LONGEST_NARRATION.toSeconds(), it.level()));
    flight.ifPresent(
        it -> {
          it.see((nowNanos - startNanos) / 1e9, model.view());
          show(
              it.seconds() == 0 ? "author.record.ready" : "author.record.flight",
              it.seconds(),
              LegRecorder.MOST_SECONDS,
              it.seconds() / LegRecorder.MOST_SECONDS);
        });
    if (narrationRecorder.filter(it -> !it.isOpen()).isPresent()
        || flight.filter(LegRecorder::isFull).isPresent()) {
      finish();
    }
  }

  /** Ends any recording, and stores it in the stop. */
  void finish() {
    narrationRecorder.ifPresent(this::keep);
    flight
        .map(LegRecorder::leg)
        .filter(leg -> !leg.isEmpty())
        .ifPresent(leg -> model.editStop(it -> it.withLeg(leg)));
    narrationRecorder = Optional.empty();
    flight = Optional.empty();
    on.set(false);
  }

  /** Redrawing ends any narration that is playing, which the microphone would hear. */
  private void begin() {
    startNanos = System.nanoTime();
    model.groundClickTool.deselect();
    model.redraw();
    on.set(true);
  }

  private void show(String key, double seconds, long mostSeconds, double share) {
    state.setText(Messages.of(key, clock((long) seconds), clock(mostSeconds)));
    meter.setProgress(share);
  }

  private void keep(NarrationRecorder ended) {
    Optional<SoundClip> clip = ended.stop();
    ended.audioError().ifPresent(it -> toasts.show(SoundCheck.advice(it, "microphone")));
    if (clip.isPresent()) {
      try {
        Attachment wav = Attachment.narration(clip.get().toWav());
        model.edit(
            pack ->
                LessonEdits.changeStop(
                    wav.into(pack),
                    model.draft.index(),
                    it -> it.withNarration(Optional.of(wav.path()))));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private static String clock(long seconds) {
    return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
  }
}
