package org.overlook.desktop.ui;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import javafx.beans.InvalidationListener;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Preferences;
import org.overlook.desktop.ui.kit.Stages;
import org.overlook.desktop.ui.terrain.TerrainOpener;
import org.overlook.lesson.catalog.BundledTerrain;

/** The start screen: what to do, and where. The chosen terrain shows beside it. */
final class StartPanel extends ScrollPane {
  private static final int HALF_PIXELS = 150;
  private static final int THUMBNAIL_PIXELS = 60;

  private final Preferences preferences;
  private final TerrainOpener opener;
  private final VBox recent = new VBox();

  StartPanel(
      WindowState windowState,
      Preferences preferences,
      Stage window,
      TerrainOpener opener,
      Runnable lead,
      Runnable join,
      Runnable make,
      Runnable classes,
      Node offers) {
    this.preferences = preferences;
    this.opener = opener;
    Button explore =
        button(
            "start.explore",
            MaterialDesignC.COMPASS_OUTLINE,
            () -> windowState.atStart().set(false),
            Styles.ACCENT,
            Styles.LARGE);
    // Explore has the focus at first, and again after a sheet closes or the start screen returns.
    InvalidationListener focus =
        changed -> {
          if (windowState.atStart().get() && !explore.isDisabled()) {
            Stages.afterPulse(window.getScene(), explore::requestFocus);
          }
        };
    explore.disabledProperty().addListener(focus);
    windowState.atStart().addListener(focus);
    focus.invalidated(windowState.atStart());
    Button leadButton = button("start.lead", MaterialDesignA.ACCOUNT_GROUP, lead);
    Button makeButton = button("start.make", MaterialDesignP.PENCIL_PLUS_OUTLINE, make);
    makeButton.disableProperty().bind(windowState.steering().not());
    explore.disableProperty().bind(windowState.steering().not());
    leadButton.disableProperty().bind(windowState.steering().not());
    VBox content =
        new VBox(
            new VBox(
                label(Messages.of("product"), Styles.TITLE_1),
                paragraph(Messages.of("start.motto"), "motto")),
            offers,
            wide(explore),
            halves(leadButton, button("start.join", MaterialDesignL.LOGIN, join)),
            halves(
                makeButton,
                button("start.classes", MaterialDesignC.CLIPBOARD_LIST_OUTLINE, classes)),
            label(Messages.of("start.places"), "section"));
    for (BundledTerrain terrain : BundledTerrain.values()) {
      content.getChildren().add(card(terrain));
    }
    content
        .getChildren()
        .addAll(
            label(Messages.of("start.own"), "section"),
            row(
                wide(button("start.open", MaterialDesignF.FOLDER_OPEN_OUTLINE, opener::choose)),
                wide(
                    button(
                        "start.download",
                        MaterialDesignC.CLOUD_DOWNLOAD_OUTLINE,
                        opener::download))),
            paragraph(Messages.of("start.drop"), "hint"),
            recentSection());
    setContent(styled(content, "start"));
    setFitToWidth(true);
    styled(this, "start-panel");
    listRecentFiles();
    windowState.screen().addListener((changed, was, now) -> listRecentFiles());
    windowState.atStart().addListener((changed, was, now) -> listRecentFiles());
  }

  /** Two buttons of one width, so that rows of them line up. */
  private static Node halves(Button left, Button right) {
    left.setPrefWidth(HALF_PIXELS);
    right.setPrefWidth(HALF_PIXELS);
    return row(wide(left), wide(right));
  }

  private Node card(BundledTerrain terrain) {
    ImageView picture = new ImageView(new Image(terrain.thumbnail().toExternalForm(), true));
    picture.setFitWidth(THUMBNAIL_PIXELS);
    picture.setFitHeight(THUMBNAIL_PIXELS);
    VBox words =
        new VBox(
            paragraph(terrain.title(), Styles.TEXT_BOLD), paragraph(terrain.description(), "hint"));
    Button card = styled(wide(new Button("", row(picture, styled(words, "words")))), "place-card");
    card.setId(terrain.id());
    card.setAccessibleText(terrain.title());
    card.setTooltip(new Tooltip(terrain.credit()));
    card.setOnAction(pressed -> opener.open(terrain));
    return card;
  }

  private Node recentSection() {
    return shownWhile(
        Bindings.isNotEmpty(recent.getChildren()),
        new VBox(label(Messages.of("start.recent"), "section"), recent));
  }

  private void listRecentFiles() {
    recent
        .getChildren()
        .setAll(preferences.stored().recentFiles().stream().map(this::recentFile).toList());
  }

  private Node recentFile(Path file) {
    Button button =
        new Button(String.valueOf(file.getFileName()), new FontIcon(MaterialDesignF.FILE_OUTLINE));
    button.setMnemonicParsing(false);
    button.setTooltip(new Tooltip(file.toString()));
    button.setOnAction(pressed -> opener.open(List.of(file)));
    return styled(wide(button), Styles.FLAT, "recent");
  }
}
