package org.overlook.web.field;

import com.fasterxml.jackson.databind.JsonNode;
import org.overlook.core.field.Fieldwork;
import org.overlook.core.field.LayerSettings;
import org.overlook.core.field.Measurement;
import org.overlook.core.field.MeasuringTools;
import org.overlook.core.field.Units;
import org.overlook.core.text.SharedMessages;
import org.overlook.lesson.model.Look;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Numerals;
import org.overlook.web.seat.BrowserSeat;

/**
 * Carries out what a page asks of the field tools. It ignores what the stop or the class's rules do
 * not allow, since the page may have asked just before they changed.
 */
final class ToolCommands {
  private static final double FARTHEST_SNAP_METRES = 1e6;
  private static final double HIGHEST_EYE_METRES = 10_000;
  private static final int LONGEST_TEXT = 100;

  /** Something that the student typed and that could not be read. */
  record TypingError(String text) {}

  private final BrowserSeat seat;
  private final Fieldwork fieldwork;
  private final MeasuringTools tools;
  private Units units = Units.METRIC;

  ToolCommands(BrowserSeat seat, MeasuringTools tools) {
    this.seat = seat;
    this.fieldwork = seat.terrain().fieldwork();
    this.tools = tools;
  }

  Units units() {
    return units;
  }

  boolean mayUse(Measurement.Tool tool) {
    return fieldwork.mayUse(tool, seat.session().steers());
  }

  void received(String type, JsonNode message, long nowNanos) {
    switch (type) {
      case "field/units" -> chooseUnits(MessageFields.units(message), nowNanos);
      case "field/hold" ->
          hold(
              Measurement.Tool.valueOf(MessageFields.text(message.path("tool"), LONGEST_TEXT)),
              nowNanos);
      case "field/click" -> click(message, nowNanos);
      case "field/close" -> close(nowNanos);
      default -> {
        Measurement.Tool shown = fieldwork.measurement().get().tool();
        if (type.startsWith("field/") && mayChange() && mayUse(shown)) {
          adjust(shown, type, message, nowNanos);
        }
      }
    }
  }

  private void adjust(Measurement.Tool shown, String type, JsonNode message, long nowNanos) {
    if (type.equals("field/clear")) {
      tools.clearPoints(nowNanos);
    } else if (type.equals("field/switch")) {
      tools.choose(MessageFields.text(message.path("id"), LONGEST_TEXT), nowNanos);
    } else if (type.equals("field/undo")) {
      tools.undoPoint(nowNanos);
    } else if (shown == Measurement.Tool.PROFILE) {
      adjustSection(type, message, nowNanos);
    } else if (type.equals("field/level") && shown == Measurement.Tool.FLOOD) {
      setLevel(message, nowNanos);
    } else if (type.equals("field/rise") && shown == Measurement.Tool.FLOOD) {
      tools.setMetres(tools.present(nowNanos).metres(), message.path("on").asBoolean(), nowNanos);
    } else if (type.equals("field/eye") && shown == Measurement.Tool.VIEWSHED) {
      tools.setMetres(
          MessageFields.number(message.path("metres"), 0, HIGHEST_EYE_METRES), false, nowNanos);
    } else if (type.equals("field/blend") && shown == Measurement.Tool.CHANGE) {
      tools.setLaterShare(MessageFields.number(message.path("later"), 0, 1), nowNanos);
    } else if (type.equals("field/change") && shown == Measurement.Tool.CHANGE) {
      Look.Colours colours =
          message.path("on").asBoolean() ? Look.Colours.CHANGE : Look.Colours.HEIGHT;
      fieldwork.layers().set(fieldwork.layers().get().withColours(colours), nowNanos);
    }
  }

  private void adjustSection(String type, JsonNode message, long nowNanos) {
    switch (type) {
      case "field/another" -> tools.sections().addAnother(nowNanos);
      case "field/remove" -> tools.sections().remove(message.path("index").asInt(-1), nowNanos);
      case "field/section" ->
          tools
              .sections()
              .choose(
                  message.path("exaggeration").asInt(-1),
                  message.path("linedUp").asBoolean(),
                  message.path("tall").asBoolean(),
                  nowNanos);
      default -> {}
    }
  }

  private boolean mayChange() {
    return tools.held() != Measurement.Tool.NONE
        || seat.session().steers()
        || fieldwork.keepsMeasurement();
  }

  private void chooseUnits(Units chosen, long nowNanos) {
    if (chosen != units) {
      units = chosen;
      LayerSettings layers = fieldwork.layers().get();
      fieldwork.layers().set(layers.withFeet(chosen == Units.FEET).withInterval(0), nowNanos);
    }
  }

  private void hold(Measurement.Tool tool, long nowNanos) {
    if (tool == Measurement.Tool.NONE || (mayUse(tool) && !tools.lacksSurvey(tool))) {
      tools.hold(tool, nowNanos);
    }
  }

  private void click(JsonNode message, long nowNanos) {
    MapPoint point = MessageFields.point(message);
    double snap = Math.min(message.path("snapMetres").asDouble(), FARTHEST_SNAP_METRES);
    if (tools.held() != Measurement.Tool.NONE) {
      tools.click(point, snap, nowNanos);
    }
  }

  private void close(long nowNanos) {
    if (mayChange()) {
      tools.hold(Measurement.Tool.NONE, nowNanos);
      fieldwork.measurement().set(Measurement.NONE, nowNanos);
    }
  }

  /** Takes a level from the slider, in metres, or as it was typed, in the student's units. */
  private void setLevel(JsonNode message, long nowNanos) {
    double farthest = MeasuringTools.FARTHEST_LEVEL_METRES;
    if (!message.has("typed")) {
      tools.setMetres(
          MessageFields.number(message.path("metres"), -farthest, farthest), false, nowNanos);
      return;
    }
    String typed = MessageFields.text(message.path("typed"), LONGEST_TEXT);
    double metres = units.toMetres(Numerals.read(typed).orElse(Double.NaN));
    if (Math.abs(metres) <= farthest) {
      tools.setMetres(metres, false, nowNanos);
    } else {
      seat.link()
          .event("field/error", new TypingError(SharedMessages.of("field.water.wrong", typed)));
    }
  }
}
