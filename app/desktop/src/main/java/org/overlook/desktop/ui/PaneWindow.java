package org.overlook.desktop.ui;

import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.styled;

import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.geometry.Dimension2D;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.overlook.core.classroom.Student;
import org.overlook.desktop.ui.kit.ClassPane;
import org.overlook.desktop.ui.kit.Notices;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.desktop.ui.kit.Stages;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.network.session.Status;

/** A window with one pane of a class in it, and no terrain. */
final class PaneWindow {
  private final Student student;
  private final ClassPane pane;
  private final Label connection = paragraph("", "hint");

  private PaneWindow(Student student, ClassPane pane) {
    this.student = student;
    this.pane = pane;
  }

  /** The key names the window's title. */
  static void open(
      Stage stage, Notices notices, Sheets sheets, Student student, String key, ClassPane pane) {
    PaneWindow window = new PaneWindow(student, pane);
    BorderPane frame = styled(new BorderPane(pane.node()), "pane-window");
    frame.setBottom(window.connection);
    frame.disableProperty().bind(sheets.showing());
    stage.setScene(new Scene(new StackPane(frame, sheets.layer(), notices.layer())));
    stage.setTitle(Words.of(key));
    Timeline refreshing = new Timeline(new KeyFrame(Duration.millis(100), due -> window.refresh()));
    refreshing.setCycleCount(Animation.INDEFINITE);
    refreshing.play();
    stage.setOnHiding(hiding -> pane.close());
    Stages.show(stage, new Dimension2D(520, 620), new Dimension2D(500, 400));
  }

  private void refresh() {
    pane.refresh();
    Status status = student.status();
    if (status instanceof Status.Following following) {
      connection.setText(
          Words.of("class.connected", Math.max(1, Math.round(following.roundTripMillis()))));
    } else if (status instanceof Status.Failed failed) {
      connection.setText(failed.message());
    } else {
      connection.setText(
          Words.of(status instanceof Status.Ended ? "class.ended" : "class.reconnecting"));
    }
  }
}
