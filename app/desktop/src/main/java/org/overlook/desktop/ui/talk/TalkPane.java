package org.overlook.desktop.ui.talk;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.iconOnly;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;
import static org.overlook.desktop.ui.kit.Widgets.withSheet;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.overlook.core.audio.Devices;
import org.overlook.core.audio.Intercom;
import org.overlook.core.audio.JavaSound;
import org.overlook.core.audio.Take;
import org.overlook.core.classroom.Instructor;
import org.overlook.desktop.ui.kit.Choices;
import org.overlook.desktop.ui.kit.ClassPane;
import org.overlook.desktop.ui.kit.Shell;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.network.members.Directory;
import org.overlook.network.messaging.Station;
import org.overlook.network.voice.Audience;
import org.overlook.network.voice.Refusal;

/** Push-to-talk: whom to speak to, the button, and who is speaking. */
public final class TalkPane implements ClassPane {
  static final PseudoClass OPEN = PseudoClass.getPseudoClass("open");
  private static final PseudoClass NEWS = PseudoClass.getPseudoClass("news");
  private static final PseudoClass VOICE = PseudoClass.getPseudoClass("voice");

  private final Devices devices = new JavaSound();
  private final Directory directory;
  private final Shell shell;
  private final boolean instructor;
  private final SoundSettings settings;
  private final Intercom intercom;
  private final Commentary commentary;
  private final FloorList floor;
  private final NoteLines notes;
  private final TalkKey key;
  private final ComboBox<Audience> audience = wide(new ComboBox<>());
  private final Button talk =
      button("talk.hold", MaterialDesignM.MICROPHONE, this::clicked, Styles.ACCENT);
  private final Button ask = button("talk.ask", MaterialDesignA.ACCOUNT_VOICE, this::askOrWithdraw);
  private final Button record =
      iconOnly(button("talk.record", MaterialDesignR.RECORD_CIRCLE_OUTLINE, this::recordOrStop));
  private final BooleanProperty mustAsk = new SimpleBooleanProperty();
  private final Meter meter = new Meter();
  private final Label status = paragraph("", "hint", "status");
  private final Indicator indicator = new Indicator();
  private final VBox node = withSheet("talk", styled(new VBox(), "talk-pane"));
  private Optional<SoundSheet> sheet = Optional.empty();

  public TalkPane(Station station, Directory directory, Shell shell) {
    this.directory = directory;
    this.shell = shell;
    instructor = station instanceof Instructor;
    settings = new SoundSettings(shell.preferences().stored());
    intercom =
        new Intercom(
            station,
            instructor,
            devices,
            settings.choice(SoundSettings.MICROPHONE),
            settings.choice(SoundSettings.SPEAKER));
    commentary = new Commentary(intercom);
    floor =
        new FloorList(
            intercom.client(), instructor, text -> indicator.flash(text, System.nanoTime()));
    notes = new NoteLines(intercom, audience::getValue);
    key =
        new TalkKey(
            shell.sheets(), shell.window(), this::pressed, this::released, intercom::release);
    node.getChildren().add(floor.node());
    node.getChildren().addAll(notes.nodes());
    node.getChildren().addAll(status, audienceRow(), talkRow(), meter.node());
  }

  @Override
  public Region node() {
    return node;
  }

  /** Shows an open microphone and who speaks, and nothing at rest. It is for laying over a view. */
  public Node indicator() {
    return indicator.node();
  }

  /** Whether the same-room switch keeps this computer's speakers silent. */
  public boolean isSilenced() {
    return !instructor && intercom.client().air().rules().sameRoom();
  }

  @Override
  public void refresh() {
    Situation now = situation();
    offer(now.audiences());
    Optional<Refusal> bar = now.bar(audience.getValue());
    refreshButtons(now, bar);
    refreshWords(now);
    floor.refresh(now);
    notes.refresh(now, bar.isEmpty());
    meter.refresh(intercom);
    sheet.ifPresent(SoundSheet::refresh);
  }

  @Override
  public void close() {
    key.close();
    intercom.close();
  }

  private Node audienceRow() {
    audience.setId("talk-audience");
    audience.setPrefWidth(1);
    audience.setConverter(
        Choices.of(List.<Audience>of(), Audience.CLASS, to -> situation().name(to)).getConverter());
    audience.getItems().add(Audience.CLASS);
    audience.setValue(Audience.CLASS);
    audience.setOnShowing(showing -> stopTalking());
    audience.valueProperty().addListener((changed, was, to) -> stopTalking());
    Label name = label(Words.of("talk.to"), "field-name");
    name.setMinWidth(Region.USE_PREF_SIZE);
    name.setLabelFor(audience);
    return row(
        name,
        audience,
        iconOnly(button("talk.settings", MaterialDesignC.COG_OUTLINE, this::showSettings)));
  }

  private Node talkRow() {
    talk.armedProperty().addListener((changed, was, armed) -> held(armed));
    return styled(
        row(shownWhile(mustAsk.not(), wide(talk)), shownWhile(mustAsk, wide(ask)), record), "keys");
  }

  /** Whoever is chosen stays chosen after they leave, so that words for one never go to all. */
  private void offer(List<Audience> present) {
    List<Audience> items = audience.getItems();
    if (!audience.isShowing() && !items.equals(present)) {
      items.removeIf(each -> !present.contains(each) && !each.equals(audience.getValue()));
      for (int i = 0; i < present.size(); i++) {
        if (!items.contains(present.get(i))) {
          items.add(i, present.get(i));
        }
      }
    }
  }

  private void refreshButtons(Situation now, Optional<Refusal> bar) {
    boolean talking = isOpenFor(Take.Purpose.TALK);
    boolean recording = isOpenFor(Take.Purpose.NOTE);
    mustAsk.set(bar.equals(Optional.of(Refusal.NO_FLOOR)) && !instructor);
    ask.setText(Words.of(now.isAsking() ? "talk.ask.cancel" : "talk.ask"));
    ask.setDisable(!now.live());
    talk.setText(Words.of((toggles() ? "talk.click" : "talk.hold") + (talking ? ".open" : "")));
    talk.setDisable(!talking && (bar.isPresent() || !now.live() || recording));
    talk.pseudoClassStateChanged(OPEN, talking);
    record.setText(Words.of(recording ? "talk.record.stop" : "talk.record"));
    record.getTooltip().setText(record.getText());
    ((FontIcon) record.getGraphic())
        .setIconCode(recording ? MaterialDesignS.STOP : MaterialDesignR.RECORD_CIRCLE_OUTLINE);
    record.setDisable(talking || !intercom.draft().isZero());
    record.pseudoClassStateChanged(OPEN, recording);
  }

  private void refreshWords(Situation now) {
    String microphone = commentary.microphone(now, audience.getValue());
    String speakers = String.join("\n", now.speakers());
    String news =
        intercom.isOpen() && !now.live()
            ? Words.of("talk.offline")
            : commentary.news(System.nanoTime());
    indicator.show(microphone, speakers, news, System.nanoTime());
    String text =
        Stream.of(microphone, speakers, news)
            .filter(each -> !each.isEmpty())
            .collect(Collectors.joining("\n"));
    status.setText(text.isEmpty() ? commentary.atRest(now, audience.getValue()) : text);
    status.pseudoClassStateChanged(VOICE, !text.isEmpty());
    status.pseudoClassStateChanged(NEWS, !news.isEmpty());
  }

  private void held(boolean down) {
    if (!down) {
      released();
    } else if (!toggles()) {
      pressed();
    }
  }

  private void clicked() {
    if (toggles()) {
      pressed();
    }
  }

  private void pressed() {
    Optional<Refusal> bar = situation().bar(audience.getValue());
    if (intercom.isOpen()) {
      if (toggles()) {
        stopTalking();
      }
    } else if (bar.isEmpty()) {
      intercom.talk(audience.getValue());
    } else if (bar.get() == Refusal.NO_FLOOR) {
      intercom.client().askForFloor(true);
      indicator.flash(Words.of("talk.waiting"), System.nanoTime());
    } else {
      commentary.announce(Commentary.reason(bar.get()), System.nanoTime());
    }
    refresh();
  }

  private void released() {
    if (!toggles()) {
      stopTalking();
    }
  }

  private void stopTalking() {
    if (isOpenFor(Take.Purpose.TALK)) {
      intercom.release();
    }
  }

  private void askOrWithdraw() {
    intercom.client().askForFloor(!situation().isAsking());
  }

  private void recordOrStop() {
    if (intercom.isOpen()) {
      intercom.release();
    } else {
      intercom.record();
    }
    refresh();
  }

  private void showSettings() {
    sheet =
        Optional.of(
            new SoundSheet(intercom, devices, shell.preferences(), shell.sheets(), instructor));
    sheet.get().show();
  }

  private boolean toggles() {
    return settings.isOn(SoundSettings.TOGGLE);
  }

  private boolean isOpenFor(Take.Purpose purpose) {
    return intercom.take().filter(take -> take.isOpen() && take.purpose() == purpose).isPresent();
  }

  private Situation situation() {
    return new Situation(intercom.client().air(), directory, intercom.client().isLive());
  }
}
