package org.overlook.desktop.ui.talk;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.iconOnly;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.overlook.core.audio.Intercom;
import org.overlook.core.audio.TalkStatus;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.network.voice.VoiceAudience;
import org.overlook.network.voice.VoiceState;

/**
 * The voice note that waits to be sent, and those that wait to be heard. They take no room when
 * there are none.
 */
final class VoiceNoteList {
  private final Intercom intercom;
  private final Label draft = label("");
  private final Label waiting = label("");
  private final BooleanProperty held = new SimpleBooleanProperty();
  private final Button send;
  private final List<Node> nodes;

  VoiceNoteList(Intercom intercom, Supplier<VoiceAudience> audience) {
    this.intercom = intercom;
    send = button("talk.note.send", () -> intercom.sendDraft(audience.get()), Styles.ACCENT);
    nodes =
        List.of(
            line(
                waiting,
                shownWhile(held, button("talk.note.play", intercom::playNotes)),
                iconOnly(
                    button(
                        "talk.note.skip",
                        MaterialDesignS.SKIP_NEXT,
                        intercom.client().notes()::skip))),
            line(
                draft,
                iconOnly(button("talk.note.listen", MaterialDesignP.PLAY, intercom::playDraft)),
                iconOnly(
                    button(
                        "talk.note.discard",
                        MaterialDesignD.DELETE_OUTLINE,
                        intercom::discardDraft)),
                send));
  }

  List<Node> nodes() {
    return nodes;
  }

  void refresh(TalkStatus now, boolean maySend) {
    long millis = intercom.draft().toMillis();
    draft.setText(millis == 0 ? "" : Messages.of("talk.note.draft", Math.ceil(millis / 1000.0)));
    send.setDisable(!maySend);
    List<VoiceState.Talk> notes = intercom.client().notes().waiting();
    waiting.setText(
        notes.isEmpty()
            ? ""
            : Messages.of("talk.note.from", now.name(notes.get(0).speaker()), notes.size() - 1));
    held.set(intercom.holdsNotes());
  }

  private static Node line(Label text, Node... buttons) {
    HBox row = styled(row(wide(text)), "line");
    row.getChildren().addAll(buttons);
    return shownWhile(text.textProperty().isNotEmpty(), row);
  }
}
