package org.overlook.desktop.ui.field;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.scene.Node;
import org.overlook.core.field.Study;
import org.overlook.core.field.symbols.Mark;
import org.overlook.core.field.symbols.Stroke;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.terrain.analysis.measure.Profile;
import org.overlook.terrain.shade.Layer;

/**
 * What a study comes to: figures, and things to draw. {@link Surveyor} fills one in, and after that
 * it does not change.
 */
final class Finding {
  /** A figure, and the key of its name. */
  record Fact(String key, String value) {}

  final Study study;
  final List<Fact> facts = new ArrayList<>();
  final List<String> cautions = new ArrayList<>();
  final List<Mark> marks = new ArrayList<>();
  final List<Stroke> strokes = new ArrayList<>();
  final List<Layer> washes = new ArrayList<>();
  final List<Layer> mapWashes = new ArrayList<>();
  final List<ProfileChart.Line> lines = new ArrayList<>();
  final List<Profile> runs = new ArrayList<>();
  Optional<Node> water = Optional.empty();

  Finding(Study study) {
    this.study = study;
  }

  void add(String key, String value) {
    facts.add(new Fact("field." + key, value));
  }

  void caution(boolean applies, String key, Object... arguments) {
    if (applies) {
      cautions.add(Words.of("field." + key, arguments));
    }
  }

  /** The figures as one line of text, for a note. */
  String summary() {
    return facts.stream()
        .map(fact -> Words.of(fact.key()) + ": " + fact.value())
        .collect(Collectors.joining("; "));
  }
}
