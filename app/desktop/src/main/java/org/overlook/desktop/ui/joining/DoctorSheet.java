package org.overlook.desktop.ui.joining;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;
import static org.overlook.desktop.ui.kit.Widgets.withSheet;

import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.overlook.core.classroom.doctor.CheckResult;
import org.overlook.core.classroom.doctor.CheckResult.Step;
import org.overlook.core.classroom.doctor.ConnectionCheck;
import org.overlook.core.classroom.doctor.EquipmentCheck;
import org.overlook.desktop.render.scene.TerrainView;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Sheets;

/**
 * Checks the connection to a class and this computer's equipment, and shows each result as it
 * arrives.
 */
public final class DoctorSheet {
  private final Map<Step, HBox> lines = new EnumMap<>(Step.class);

  private DoctorSheet() {}

  /** Checks this computer alone. */
  public static void show(Jobs jobs, Sheets sheets) {
    show(jobs, sheets, "", "", sheets::close);
  }

  /** Also checks the connection to a class, unless the link is blank. */
  public static void show(Jobs jobs, Sheets sheets, String link, String code, Runnable closed) {
    DoctorSheet sheet = new DoctorSheet();
    VBox body = withSheet("joining", styled(new VBox(), "sheet-body", "wide", "doctor"));
    for (Step step : EnumSet.range(link.isBlank() ? Step.GRAPHICS : Step.NAME, Step.SPEAKER)) {
      body.getChildren().add(sheet.lines.computeIfAbsent(step, key -> row()));
      sheet.fill(step, MaterialDesignT.TIMER_SAND, "skipped", Messages.of("doctor.checking"));
    }
    if (link.isBlank()) {
      body.getChildren().add(paragraph(Messages.of("doctor.nolink"), "hint"));
    }
    sheets.show(
        Messages.of("doctor.title"),
        body,
        button("doctor.close", closed),
        button("doctor.again", () -> show(jobs, sheets, link, code, closed), Styles.ACCENT));
    Consumer<CheckResult> told = checkResult -> Platform.runLater(() -> sheet.tell(checkResult));
    sheet.tell(EquipmentCheck.graphics(TerrainView.available()));
    if (!link.isBlank()) {
      jobs.quietly(() -> ConnectionCheck.run(link, code, told));
    }
    jobs.quietly(
        () -> {
          told.accept(EquipmentCheck.microphone());
          told.accept(EquipmentCheck.speaker());
        });
  }

  private void tell(CheckResult checkResult) {
    Ikon icon =
        switch (checkResult.result()) {
          case OK -> MaterialDesignC.CHECK_CIRCLE;
          case FAILED -> MaterialDesignC.CLOSE_OCTAGON;
          case WARNING -> MaterialDesignA.ALERT;
          case SKIPPED -> MaterialDesignM.MINUS_CIRCLE_OUTLINE;
        };
    fill(
        checkResult.step(),
        icon,
        checkResult.result().name().toLowerCase(Locale.ROOT),
        checkResult.text());
  }

  private void fill(Step step, Ikon icon, String result, String text) {
    Label name = label(step.title(), "step");
    name.setGraphic(new FontIcon(icon));
    Label words = wide(paragraph(text));
    words.setAccessibleText(Messages.of("doctor." + result, step.title(), text));
    HBox line = Objects.requireNonNull(lines.get(step));
    line.getStyleClass().setAll("finding", result);
    line.getChildren().setAll(name, words);
  }
}
