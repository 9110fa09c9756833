package org.overlook.desktop.ui.field;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.scene.Node;
import org.overlook.core.field.Measurement;
import org.overlook.core.field.symbols.MapStroke;
import org.overlook.core.field.symbols.MapSymbol;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.terrain.analysis.measure.Profile;
import org.overlook.terrain.shade.ShadeLayer;

/**
 * The figures and drawings that a measurement gives. {@link MeasurementCalculator} fills one in,
 * and after that it does not change.
 */
final class MeasurementResult {
  /** A figure, and the key of its name. */
  record Fact(String key, String value) {}

  final Measurement measurement;
  final List<Fact> facts = new ArrayList<>();
  final List<String> cautions = new ArrayList<>();
  final List<MapSymbol> symbols = new ArrayList<>();
  final List<MapStroke> strokes = new ArrayList<>();
  final List<ShadeLayer> highlights = new ArrayList<>();
  final List<ShadeLayer> mapHighlights = new ArrayList<>();
  final List<ProfileChart.Line> lines = new ArrayList<>();
  final List<Profile> raindropPaths = new ArrayList<>();
  Optional<Node> water = Optional.empty();

  MeasurementResult(Measurement measurement) {
    this.measurement = measurement;
  }

  void add(String key, String value) {
    facts.add(new Fact("field." + key, value));
  }

  void caution(boolean applies, String key, Object... arguments) {
    if (applies) {
      cautions.add(Messages.of("field." + key, arguments));
    }
  }

  /** The figures as one line of text, for a note. */
  String summary() {
    return facts.stream()
        .map(fact -> Messages.of(fact.key()) + ": " + fact.value())
        .collect(Collectors.joining("; "));
  }
}
