package org.overlook.desktop.ui.joining;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.iconOnly;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.overlook.core.classroom.InstructorStation;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Toasts;
import org.overlook.network.session.AdmissionState;
import org.overlook.network.session.AdmissionState.Newcomer;

/**
 * The students who wait for the instructor's approval. It takes no room when approval is not
 * needed.
 */
final class WaitingList {
  private final InstructorStation instructor;
  private final Toasts toasts;
  private final BooleanProperty wary = new SimpleBooleanProperty();
  private final VBox lines = styled(new VBox(), "waiting");
  private final Button all = button("door.all", this::letAllIn);
  private final VBox box;
  private List<Newcomer> shown = List.of();

  WaitingList(InstructorStation instructor, Toasts toasts) {
    this.instructor = instructor;
    this.toasts = toasts;
    instructor.admissionControl().askAboutNamesakes();
    ScrollPane list = new ScrollPane(lines);
    list.setFitToWidth(true);
    list.setMinHeight(Region.USE_PREF_SIZE);
    list.prefHeightProperty().bind(Bindings.min(120, lines.heightProperty()));
    BooleanBinding someone = Bindings.isNotEmpty(lines.getChildren());
    box =
        new VBox(
            shownWhile(wary, paragraph(Messages.of("door.wary"))),
            shownWhile(someone, list),
            row(
                shownWhile(Bindings.size(lines.getChildren()).greaterThan(1), all),
                shownWhile(wary, button("door.renew", instructor.admissionControl()::changeCode))));
    shownWhile(wary.or(someone), styled(box, "caution"));
  }

  Node node() {
    return box;
  }

  void refresh() {
    AdmissionState admissionState = instructor.admissionControl().admissionState();
    wary.set(admissionState.wary());
    if (!admissionState.waiting().equals(shown)) {
      admissionState.waiting().stream()
          .filter(each -> !shown.contains(each))
          .findFirst()
          .ifPresent(
              each ->
                  toasts.show(
                      Messages.of(
                          each.namesake().isPresent() ? "door.namesake.waits" : "door.waits",
                          each.name())));
      shown = admissionState.waiting();
      lines.getChildren().setAll(shown.stream().map(this::line).toList());
      all.setText(Messages.of("door.all", shown.size()));
    }
  }

  private void letAllIn() {
    shown.forEach(each -> instructor.admissionControl().answer(each, true));
  }

  private Node line(Newcomer newcomer) {
    Label name = label(newcomer.name(), Styles.TEXT_BOLD);
    name.setTooltip(new Tooltip(newcomer.name() + ", " + newcomer.address()));
    Button in =
        button(
            "door.in", () -> instructor.admissionControl().answer(newcomer, true), Styles.ACCENT);
    in.setAccessibleText(Messages.of("door.in.named", newcomer.name()));
    Button out =
        button(
            "door.out",
            MaterialDesignC.CLOSE,
            () -> instructor.admissionControl().answer(newcomer, false));
    out.setMnemonicParsing(false);
    out.setText(Messages.of("door.out", newcomer.name()));
    if (newcomer.namesake().isEmpty()) {
      return row(wide(name), in, iconOnly(out));
    }
    name.setText(Messages.of("door.namesake", newcomer.name()));
    name.setWrapText(true);
    name.setMinHeight(Region.USE_PREF_SIZE);
    return new VBox(
        4,
        row(wide(name), iconOnly(out)),
        row(
            button(
                "door.same",
                () -> instructor.admissionControl().admitAsNamesake(newcomer),
                Styles.ACCENT),
            button("door.other", () -> instructor.admissionControl().answer(newcomer, true))));
  }
}
