package org.overlook.desktop.ui.viewport;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** The panels under the view. When two charts would leave no land, the older gives way. */
final class Docks extends VBox {
  private static final double MOST_SHARE = 0.7;

  void hold(Node panel, boolean wanted) {
    if (!wanted) {
      getChildren().remove(panel);
    } else if (!getChildren().contains(panel)) {
      getChildren().add(panel);
    }
  }

  /** The panels that the whole room may see, oldest first. It is a live list. */
  List<Node> forRoom() {
    return getChildren().filtered(Viewport::isForRoom);
  }

  /** Call it for each frame, with the height that the view and the panels share. */
  void fit(double pixels) {
    boolean crowded =
        getChildren().size() > 1
            && getChildren().stream().mapToDouble(it -> it.prefHeight(getWidth())).sum()
                > MOST_SHARE * pixels;
    List<Node> charts = getChildren().stream().filter(Viewport::isForRoom).toList();
    for (int i = 0; i < charts.size(); i++) {
      boolean shown = !crowded || i == charts.size() - 1;
      charts.get(i).setVisible(shown);
      charts.get(i).setManaged(shown);
    }
  }
}
