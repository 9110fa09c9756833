package org.overlook.desktop.ui.talk;

import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.withSheet;

import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** Badges for an open microphone and for those who speak. They let clicks through. */
final class TalkIndicator {
  private final Label open =
      styled(new Label("", new FontIcon(MaterialDesignM.MICROPHONE)), "talk-badge", "open");
  private final Label others =
      styled(new Label("", new FontIcon(MaterialDesignV.VOLUME_HIGH)), "talk-badge", "floating");
  private final Label notice =
      styled(
          new Label("", new FontIcon(MaterialDesignI.INFORMATION_OUTLINE)),
          "talk-badge",
          "floating",
          "notice");
  private final VBox node =
      withSheet("talk", styled(new VBox(open, others, notice), "talk-indicator"));

  private String flashed = "";
  private long flashNanos;

  TalkIndicator() {
    node.setMouseTransparent(true);
    StackPane.setAlignment(node, Pos.TOP_CENTER);
    node.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    for (Label badge : List.of(open, others, notice)) {
      shownWhile(badge.textProperty().isNotEmpty(), badge).setWrapText(true);
    }
  }

  Node node() {
    return node;
  }

  /** Shows a notice over the view for a few seconds, since the talk pane may be folded away. */
  void flash(String text, long nowNanos) {
    flashed = text;
    flashNanos = nowNanos;
  }

  /** Empty text hides a badge. */
  void show(String microphone, String speakers, String news, long nowNanos) {
    open.setText(microphone);
    others.setText(speakers);
    notice.setText(
        news.isEmpty() && nowNanos - flashNanos < TalkText.NOTICE_DURATION.toNanos()
            ? flashed
            : news);
  }
}
