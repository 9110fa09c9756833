package org.overlook.desktop.ui.joining;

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
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.IntegerBinding;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.SystemUtils;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.network.discovery.Discovery;
import org.overlook.network.discovery.MdnsResponders;
import org.overlook.network.discovery.NearbyClass;

/** The classes nearby, by name. It looks for them only while it is on the screen. */
public final class NearbyList {
  private static final double LINE_PIXELS = 40;
  private static final double MOST_LINES = 3.5;

  private final Consumer<NearbyClass> chosen;
  private final VBox lines = styled(new VBox(), "lines");
  private final VBox box;
  private Optional<MdnsResponders> watching = Optional.empty();

  public NearbyList(Discovery discovery, Consumer<NearbyClass> chosen) {
    this.chosen = chosen;
    IntegerBinding count = Bindings.size(lines.getChildren());
    ScrollPane list = new ScrollPane(lines);
    list.setFitToWidth(true);
    list.setMinHeight(Region.USE_PREF_SIZE);
    list.prefHeightProperty().bind(Bindings.min(MOST_LINES, count).multiply(LINE_PIXELS));
    box =
        styled(
            new VBox(
                label(Messages.of("nearby.title"), "field-name"),
                shownWhile(count.isEqualTo(0), paragraph(Messages.of("nearby.none"), "none")),
                shownWhile(count.greaterThan(0), list),
                shownWhile(
                    count.isEqualTo(0).map(it -> it && SystemUtils.IS_OS_WINDOWS),
                    paragraph(Messages.of("nearby.firewall"), "hint"))),
            "field",
            "nearby");
    withSheet("joining", box);
    box.setVisible(discovery.isOn());
    box.setManaged(discovery.isOn());
    box.sceneProperty()
        .addListener(
            (changed, was, now) -> {
              watching.ifPresent(MdnsResponders::close);
              lines.getChildren().clear();
              watching =
                  now == null
                      ? Optional.empty()
                      : Optional.of(discovery.watch(found -> Platform.runLater(() -> show(found))));
            });
  }

  public Node node() {
    return box;
  }

  private void show(List<NearbyClass> found) {
    lines.getChildren().setAll(found.stream().map(this::line).toList());
  }

  private Button line(NearbyClass nearby) {
    Label address = label(nearby.address(), "hint");
    address.setMinWidth(Region.USE_PREF_SIZE);
    HBox face =
        row(
            new FontIcon(MaterialDesignS.SCHOOL_OUTLINE),
            wide(label(nearby.title(), Styles.TEXT_BOLD)),
            address);
    Button button = wide(new Button("", face));
    button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
    button.setMinWidth(0);
    button.setAccessibleText(nearby.title() + ", " + nearby.address());
    button.setOnAction(pressed -> chosen.accept(nearby));
    return button;
  }
}
