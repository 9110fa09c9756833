package org.overlook.desktop.ui.talk;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.field;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;
import static org.overlook.desktop.ui.kit.Widgets.withSheet;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.overlook.core.audio.AudioDevices;
import org.overlook.core.audio.Intercom;
import org.overlook.core.audio.MicrophoneCapture;
import org.overlook.core.audio.SoundCheck;
import org.overlook.core.classroom.ClassDefaults;
import org.overlook.desktop.ui.kit.DropDowns;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Preferences;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.network.voice.VoiceState;

/** The sheet that chooses and tests the audio devices, and sets the instructor's rules for talk. */
final class SoundSheet {
  private final Intercom intercom;
  private final Preferences preferences;
  private final Sheets sheets;
  private final SoundSettings settings;
  private final LevelMeter meter = new LevelMeter();
  private final Button test = button("talk.test", this::test);
  private final Label errorLabel = paragraph("", "caution");
  private final VBox body;

  SoundSheet(
      Intercom intercom,
      AudioDevices devices,
      Preferences preferences,
      Sheets sheets,
      boolean instructor) {
    this.intercom = intercom;
    this.preferences = preferences;
    this.sheets = sheets;
    settings = new SoundSettings(preferences.stored());
    Button chime = button("talk.chime", intercom::testSpeaker);
    body =
        withSheet(
            "talk",
            styled(
                new VBox(
                    styled(
                        row(
                            device(
                                "talk.microphone", SoundSettings.MICROPHONE, devices::microphones),
                            test),
                        "on-baseline"),
                    meter.node(),
                    styled(
                        row(
                            device("talk.speaker", SoundSettings.SPEAKER, devices::speakers),
                            chime),
                        "on-baseline"),
                    shownWhile(errorLabel.textProperty().isNotEmpty(), wide(errorLabel)),
                    setting("talk.toggle", SoundSettings.TOGGLE),
                    setting("talk.compatible", SoundSettings.COMPATIBLE)),
                "sheet-body",
                "sound-sheet"));
    if (instructor) {
      body.getChildren().addAll(rules());
    }
    body.sceneProperty().addListener((changed, was, scene) -> intercom.release());
  }

  /** What is wrong with either device, and what to do about it. */
  static Optional<String> advice(Intercom intercom) {
    return intercom
        .microphoneCapture()
        .flatMap(MicrophoneCapture::audioError)
        .map(it -> SoundCheck.advice(it, "microphone"))
        .or(() -> intercom.speakerError().map(it -> SoundCheck.advice(it, "speaker")));
  }

  void show() {
    Button reset = button("talk.reset", MaterialDesignR.RESTART, intercom::reset);
    body.getChildren().add(row(reset, wide(paragraph(Messages.of("talk.reset.hint"), "hint"))));
    sheets.show(
        Messages.of("talk.settings"), body, button("talk.done", sheets::close, Styles.ACCENT));
  }

  void refresh() {
    meter.refresh(intercom);
    test.setText(Messages.of(intercom.isOpen() ? "talk.test.stop" : "talk.test"));
    test.pseudoClassStateChanged(TalkPane.OPEN, intercom.isOpen());
    errorLabel.setText(advice(intercom).orElse(""));
  }

  private void test() {
    if (intercom.isOpen()) {
      intercom.release();
    } else {
      intercom.testMicrophone();
    }
  }

  /** A device that was chosen and is now unplugged stays in the list. */
  @SuppressWarnings("FutureReturnValueIgnored") // If listing fails, the default device is still
  // offered.
  private Node device(String key, String setting, Supplier<List<String>> names) {
    String chosen = settings.stored().text(setting);
    List<String> known = Stream.of("", chosen).distinct().toList();
    ChoiceBox<String> box =
        wide(
            DropDowns.of(known, chosen, name -> name.isEmpty() ? Messages.of("talk.usual") : name));
    box.setPrefWidth(1);
    box.valueProperty().addListener((changed, was, name) -> save(setting, name));
    CompletableFuture.supplyAsync(names)
        .thenAcceptAsync(
            found ->
                found.stream().filter(name -> !known.contains(name)).forEach(box.getItems()::add),
            Platform::runLater);
    return wide(field(key, box));
  }

  private Node setting(String key, String setting) {
    return check(key, settings.isOn(setting), on -> save(setting, on.toString()));
  }

  private void save(String setting, String value) {
    settings.stored().setText(setting, value);
    intercom.use(settings.choice(SoundSettings.MICROPHONE), settings.choice(SoundSettings.SPEAKER));
  }

  private List<Node> rules() {
    VoiceState.Rules now = intercom.client().voiceState().rules();
    BooleanProperty sameRoom = new SimpleBooleanProperty(now.sameRoom());
    BooleanProperty studentTalk = new SimpleBooleanProperty(!now.studentTalkOff());
    for (BooleanProperty rule : List.of(sameRoom, studentTalk)) {
      rule.addListener(
          changed -> {
            VoiceState.Rules chosen = new VoiceState.Rules(!studentTalk.get(), sameRoom.get());
            intercom.client().setRules(chosen);
            ClassDefaults.rememberVoice(settings.stored(), chosen);
          });
    }
    return List.of(
        check("talk.same", sameRoom.get(), sameRoom::set),
        check("talk.aside", studentTalk.get(), studentTalk::set));
  }

  private static Node check(String key, boolean on, Consumer<Boolean> changed) {
    CheckBox box = new CheckBox(Messages.of(key));
    box.setId(key.replace('.', '-'));
    box.setSelected(on);
    box.setAccessibleHelp(Messages.of(key + ".hint"));
    box.selectedProperty().addListener((property, was, now) -> changed.accept(now));
    return styled(new VBox(box, paragraph(box.getAccessibleHelp(), "hint")), "choice");
  }
}
