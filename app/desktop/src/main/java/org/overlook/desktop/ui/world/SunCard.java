package org.overlook.desktop.ui.world;

import static org.overlook.desktop.ui.kit.Widgets.field;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import atlantafx.base.theme.Styles;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.VBox;
import org.overlook.core.field.Units;
import org.overlook.core.world.OwnWorld;
import org.overlook.core.world.sun.Sun;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.terrain.geo.Vector3;

/** Sets the sun's date, time of day and pace. */
final class SunCard extends VBox {
  private static final List<Integer> PACES = List.of(0, 1, 600, 3600);
  private static final int COMMON_YEAR = 2001;
  private static final DateTimeFormatter IN_FULL =
      DateTimeFormatter.ofPattern("d MMMM, HH:mm", Locale.US);
  private static final DateTimeFormatter BRIEFLY =
      DateTimeFormatter.ofPattern("d MMM\nHH:mm", Locale.US);

  private final OwnWorld world;
  private final double latitudeDegrees;
  private final CheckBox real = new CheckBox(Messages.of("sun.real"));
  private final Slider day =
      new Slider(
          1, Sun.DAYS, Math.min(Sun.DAYS, LocalDate.now(ZoneId.systemDefault()).getDayOfYear()));
  private final Slider hour = new Slider(0, 24, 15);
  private final ChoiceBox<String> pace = new ChoiceBox<>();
  private final Label when = label("", Styles.TEXT_BOLD);
  private final Label where = paragraph("", "hint");
  private boolean showing;

  SunCard(OwnWorld world, double latitudeDegrees) {
    this.world = world;
    this.latitudeDegrees = latitudeDegrees;
    real.setId("sun-real");
    day.setBlockIncrement(5);
    hour.setBlockIncrement(0.25);
    PACES.forEach(each -> pace.getItems().add(Messages.of("sun.pace." + each)));
    pace.getSelectionModel().selectFirst();
    real.selectedProperty().addListener((changed, was, now) -> set());
    List.of(day.valueProperty(), hour.valueProperty(), pace.valueProperty())
        .forEach(control -> control.addListener((changed, was, now) -> controlChanged()));
    styled(this, "floating", "tool-card")
        .getChildren()
        .addAll(
            real,
            field("sun.day", day),
            field("sun.hour", hour),
            field("sun.pace", wide(pace)),
            new VBox(when, where));
  }

  static String briefly(Sun sun) {
    return BRIEFLY.format(when(sun));
  }

  private static LocalDateTime when(Sun sun) {
    return LocalDate.ofYearDay(COMMON_YEAR, sun.dayOfYear())
        .atTime(LocalTime.MIDNIGHT.plusMinutes(Math.round(sun.solarHours() * 60)));
  }

  /** Moves the sliders with a sun that is running, unless one is being held. */
  void show(Optional<Sun> running) {
    showing = true;
    running
        .filter(sun -> sun.pace() > 0 && !day.isPressed() && !hour.isPressed())
        .ifPresent(
            sun -> {
              day.setValue(sun.dayOfYear());
              hour.setValue(sun.solarHours());
            });
    showing = false;
    Sun sun = running.orElseGet(this::chosen);
    Vector3 direction = sun.direction(latitudeDegrees);
    String bearing =
        Units.heading(
            (Math.toDegrees(Math.atan2(direction.east(), direction.north())) + 360) % 360);
    long degreesUp = Math.round(Math.toDegrees(Math.asin(direction.up())));
    when.setText(IN_FULL.format(when(sun)));
    where.setText(
        Messages.of(direction.up() < 0 ? "sun.down" : "sun.up", Math.abs(degreesUp), bearing));
  }

  private void controlChanged() {
    if (!showing) {
      real.setSelected(true);
      set();
    }
  }

  private void set() {
    world.setSun(real.isSelected() ? Optional.of(chosen()) : Optional.empty(), System.nanoTime());
  }

  private Sun chosen() {
    return new Sun(
        (int) Math.round(day.getValue()),
        hour.getValue(),
        PACES.get(pace.getItems().indexOf(pace.getValue())));
  }
}
