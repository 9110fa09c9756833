package org.overlook.desktop.ui.joining;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.spring;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.withSheet;

import java.util.Locale;
import javafx.beans.binding.Bindings;
import javafx.geometry.Pos;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.overlook.core.classroom.InstructorStation;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.network.session.JoinLink;

/** The code, the address and any QR code, filling a screen, to be read from the back of a room. */
final class JoinCodePoster {
  private static final double EMS_ACROSS = 60;
  private static final double EMS_DOWN = 33;
  private static final double ADDRESS_EMS = 4.5;

  /** Beside a QR code, the words have a little over half the width. */
  private static final double ADDRESS_EMS_BESIDE_QR = 2.4;

  /** A longer address, as IPv6 has, is set smaller. */
  private static final double ADDRESS_CHARACTERS = 21;

  private final InstructorStation instructor;
  private final Stage stage = new Stage();
  private final Label address = label("", "big");
  private final Label code = label("", "big", "code");
  private final QrCodeView qrCode = new QrCodeView();
  private final Label count = label("");
  private final FlowPane others = styled(new FlowPane(), "others");

  JoinCodePoster(InstructorStation instructor, Window owner) {
    this.instructor = instructor;
    Button close = button("door.poster.close", this::close);
    close.setCancelButton(true);
    Region middle = middle(JoinAddress.of(instructor).page().isPresent());
    VBox.setVgrow(middle, Priority.ALWAYS);
    VBox page = styled(new VBox(middle, styled(row(count, spring(), close), "foot")), "poster");
    Scene scene = new Scene(new StackPane(withSheet("joining", page)));
    scene.getStylesheets().setAll(owner.getScene().getStylesheets());
    page.styleProperty()
        .bind(
            Bindings.format(
                Locale.ROOT,
                "-fx-font-size: %.1fpx",
                Bindings.max(
                    8,
                    Bindings.min(
                        scene.widthProperty().divide(EMS_ACROSS),
                        scene.heightProperty().divide(EMS_DOWN)))));
    page.setMinSize(0, 0);
    stage.setScene(scene);
    stage.initOwner(owner);
    stage.setTitle(Messages.of("door.poster.title"));
    // A stage fills the screen that it starts on.
    stage.setX(owner.getX());
    stage.setY(owner.getY());
    stage.setWidth(owner.getWidth());
    stage.setHeight(owner.getHeight());
    stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
    stage.setFullScreen(true);
    refresh();
    stage.show();
    close.requestFocus();
  }

  void refresh() {
    JoinLink link = instructor.link();
    code.setText(link.code().toString());
    count.setText(
        instructor.admissionControl().admissionState().locked()
            ? Messages.of("door.locked")
            : Messages.of("door.poster.count", instructor.roster().size()));
    JoinAddress where = JoinAddress.of(instructor);
    where.page().ifPresent(qrCode::show);
    if (!where.typed().equals(address.getText())) {
      address.setText(where.typed());
      double fit = Math.min(1, ADDRESS_CHARACTERS / address.getText().length());
      double ems = where.page().isPresent() ? ADDRESS_EMS_BESIDE_QR : ADDRESS_EMS;
      address.setStyle("-fx-font-size: " + ems * fit + "em");
      // A name from a certificate stays, whichever address is chosen.
      if (where.typed().contains(link.host())) {
        offerOthers(link.host());
      }
    }
  }

  void close() {
    stage.close();
  }

  private Region middle(boolean forBrowsers) {
    VBox words =
        new VBox(
            label(Messages.of("door.poster.title"), "heading"),
            label(Messages.of(forBrowsers ? "door.poster.scan" : "door.poster.how"), "how"),
            label(Messages.of("door.address"), "name"),
            address,
            label(Messages.of("door.code"), "name"),
            code,
            others);
    words.setAlignment(Pos.CENTER);
    if (!forBrowsers) {
      return words;
    }
    words.getChildren().add(label(Messages.of("door.poster.program"), "program"));
    return styled(new HBox(qrCode, words), "with-qr");
  }

  private void offerOthers(String shown) {
    others.getChildren().clear();
    for (String host : instructor.hosts()) {
      if (!host.equals(shown)) {
        Button other = new Button(host);
        other.setOnAction(pressed -> instructor.showHost(host));
        others.getChildren().add(other);
      }
    }
    if (!others.getChildren().isEmpty()) {
      others.getChildren().add(0, label(Messages.of("door.poster.others")));
    }
  }
}
