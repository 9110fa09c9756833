package org.overlook.desktop.ui.aircraft;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;
import static org.overlook.desktop.ui.kit.Widgets.withSheet;

import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.overlook.core.classroom.aircraft.AircraftModel;
import org.overlook.desktop.render.scene.ModelPreview;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.vrml.Vec;

/**
 * A card for each shipped aircraft, and one for a person's own model with buttons to turn it
 * upright.
 */
final class AircraftSheet extends VBox {
  private static final double PICTURE_WIDTH = 156;
  private static final double PICTURE_HEIGHT = 112;

  private final AircraftChoice choice;
  private final ToggleGroup cards = new ToggleGroup();

  AircraftSheet(AircraftChoice choice) {
    this.choice = choice;
    withSheet("aircraft", styled(this, "aircraft-sheet"));
    HBox shipped = styled(new HBox(), "cards");
    for (AircraftModel model : AircraftModel.SHIPPED) {
      String name = Messages.of("aircraft.name." + model.id());
      shipped.getChildren().add(card(model.id(), name, picture(model), () -> model));
    }
    getChildren()
        .addAll(shipped, new Separator(), choice.own().map(this::own).orElseGet(this::invitation));
    if (!choice.warnings().isEmpty()) {
      getChildren().add(wide(paragraph(String.join(" ", choice.warnings()), "caution")));
    }
    cards
        .selectedToggleProperty()
        .addListener((changed, was, now) -> cards.selectToggle(now == null ? was : now));
  }

  private Node invitation() {
    StackPane blank = styled(new StackPane(new FontIcon(MaterialDesignC.CUBE_OUTLINE)), "blank");
    return styled(new HBox(blank, about("aircraft.own.none", browseButton())), "cards");
  }

  private Node own(AircraftModel model) {
    ModelPreview picture = picture(model);
    ToggleButton card = card("own", choice.ownName(), picture, () -> choice.own().orElseThrow());
    Consumer<Vec> turn =
        axis -> {
          choice.turnOwn(axis);
          choice.own().ifPresent(picture::show);
          card.setSelected(true);
        };
    Node tools =
        about(
            "aircraft.own.some",
            browseButton(),
            button(
                "aircraft.turn", MaterialDesignA.AXIS_Z_ROTATE_CLOCKWISE, () -> turn.accept(Vec.Y)),
            button(
                "aircraft.tip", MaterialDesignA.AXIS_X_ROTATE_CLOCKWISE, () -> turn.accept(Vec.X)));
    return styled(new HBox(card, tools), "cards");
  }

  private Button browseButton() {
    return button("aircraft.browse", MaterialDesignF.FOLDER_OPEN_OUTLINE, choice::browse);
  }

  private static Node about(String key, Node... buttons) {
    Label heading = label(Messages.of("aircraft.own"), Styles.TEXT_BOLD);
    Label text = paragraph(Messages.of(key), Styles.TEXT_MUTED);
    return wide(styled(new VBox(heading, text, row(buttons)), "about"));
  }

  private ToggleButton card(
      String id, String name, ModelPreview picture, Supplier<AircraftModel> model) {
    ToggleButton card = styled(new ToggleButton(name, picture), "aircraft-card");
    card.setId("aircraft-card-" + id);
    card.setMnemonicParsing(false);
    card.setToggleGroup(cards);
    card.setSelected(model.get().equals(choice.model().getValue()));
    card.selectedProperty()
        .addListener(
            (changed, was, down) -> {
              if (down) {
                choice.choose(model.get());
              }
            });
    return card;
  }

  private static ModelPreview picture(AircraftModel model) {
    ModelPreview picture = new ModelPreview(PICTURE_WIDTH, PICTURE_HEIGHT);
    picture.show(model);
    return picture;
  }
}
