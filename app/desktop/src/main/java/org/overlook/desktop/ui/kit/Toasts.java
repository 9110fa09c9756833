package org.overlook.desktop.ui.kit;

import static org.overlook.desktop.ui.kit.Widgets.styled;

import atlantafx.base.controls.Notification;
import java.util.List;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/** Short messages that show at the foot of the window and disappear by themselves. */
public final class Toasts {
  private static final int MOST_AT_ONCE = 3;

  private final VBox layer = styled(new VBox(), "notices");

  public Toasts() {
    layer.setMouseTransparent(true);
  }

  /** The node that holds the toasts. Put it over everything else in the window. */
  public Node layer() {
    return layer;
  }

  public void show(String text) {
    Notification notice = new Notification(text);
    notice.setAccessibleText(text);
    List<Node> shown = layer.getChildren();
    shown.removeIf(earlier -> text.equals(earlier.getAccessibleText()));
    if (shown.size() == MOST_AT_ONCE) {
      shown.remove(0);
    }
    shown.add(notice);
    PauseTransition reading = new PauseTransition(Duration.seconds(2 + text.length() / 15.0));
    reading.setOnFinished(read -> shown.remove(notice));
    reading.play();
  }
}
