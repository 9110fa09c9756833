package org.overlook.lesson.worksheet;

import com.lowagie.text.Element;
import com.lowagie.text.Image;
import com.lowagie.text.Paragraph;
import com.lowagie.text.pdf.PdfPTable;
import com.lowagie.text.pdf.PdfWriter;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.overlook.lesson.marking.Unit;
import org.overlook.lesson.model.Key;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.model.Question;
import org.overlook.lesson.model.Site;
import org.overlook.lesson.model.Stop;
import org.overlook.lesson.results.Marks;
import org.overlook.terrain.analysis.measure.Profile;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.Terrain;

/** A question with room to answer it, or on the key with its truth. */
record QuestionBlock(
    PdfWriter writer, Type type, Lesson lesson, Site site, Atlas atlas, Readings readings) {
  private static final float GUTTER = 30;
  private static final float WIDTH = Blocks.WIDTH - GUTTER - 2;
  private static final float RULED = 21;

  PdfPTable blank(Item item) {
    Question question = item.question();
    List<Element> parts = new ArrayList<>();
    method(item).forEach(it -> parts.add(hint(it)));
    switch (question.kind()) {
      case CHOICE -> question.options().forEach(it -> parts.add(option(it)));
      case NUMBER -> parts.add(rules(1, 150, Unit.named(question.unit()).symbol()));
      case TEXT -> parts.add(rules(3, WIDTH, ""));
      case PIN ->
          parts.add(
              hint(
                  "On %s, mark the place with a cross, and write %s beside it."
                      .formatted(map(item), item.tag())));
      case AREA ->
          parts.add(
              hint(
                  "On %s, draw the outline, and write %s inside it."
                      .formatted(map(item), item.tag())));
      case PROFILE -> grid(item, List.of()).ifPresent(parts::add);
    }
    return asked(item, parts);
  }

  /** Stands for a question that cannot be done on paper, so that the others keep their numbers. */
  PdfPTable leftOut(Item item) {
    return numbered(
        item, List.of(hint("This question is only in the lesson on screen. Leave it out.")));
  }

  PdfPTable answered(Item item) {
    List<Element> parts = new ArrayList<>();
    String words =
        item.truth()
            .map(
                it ->
                    it.words() + (it.places().isEmpty() ? "" : " (" + item.tag() + " on the map)"))
            .orElse("No key");
    parts.add(type.paragraph(words, Type.Face.BOLD, Type.BODY, Type.KEY));
    allowance(item).ifPresent(it -> parts.add(hint(it)));
    item.truth()
        .filter(it -> !it.heights().isEmpty())
        .flatMap(it -> grid(item, it.heights()))
        .ifPresent(parts::add);
    String explanation = item.key().map(Key::explanation).orElse("");
    if (!explanation.isBlank()) {
      parts.add(type.paragraph(explanation.strip(), Type.Face.PLAIN, Type.BODY, Type.MUTED));
    }
    return asked(item, parts);
  }

  /** What to do with a pencil. */
  private List<String> method(Item item) {
    List<String> lines = new ArrayList<>();
    if (!ToolNames.in(item.question().prompt()).isEmpty()) {
      lines.add("On paper you need no tool.");
    }
    Terrain ground = atlas.ground(item.stop());
    switch (atlas.method(item)) {
      case CALCULATE -> lines.add(readings.toCalculate(item, ground));
      case COUNT_SQUARES ->
          lines.add(
              "Outline it on %s, and count the squares. Each is %s."
                  .formatted(map(item), scale().area(atlas.mapOf(item).squareMetres())));
      case COMPARE_HEIGHTS, READ_PINS -> {
        Optional<String> heights =
            readings.pinHeights(item, lesson.stops().get(item.stop()), ground);
        if (heights.isEmpty() || atlas.method(item).usesMap()) {
          lines.add("Use " + map(item) + ".");
        }
        heights.ifPresent(lines::add);
      }
      case READ_MAP -> reading(item).ifPresent(lines::add);
      case THINK, SCREEN_ONLY -> {}
    }
    return lines.isEmpty() ? lines : List.of(String.join(" ", lines));
  }

  private Optional<String> reading(Item item) {
    if (!item.ends().isEmpty()) {
      // The screen calls the ends of every line A and B, but one sheet may have several lines.
      return Optional.of(
          "Follow the line from %s to %s on %s."
                  .formatted(item.ends().get(0), item.ends().get(1), map(item))
              + (item.ends().equals(List.of("A", "B")) ? "" : " Those letters stand for A and B."));
    }
    return Optional.of(
            (item.source() == Key.Source.DISTANCE
                    ? "Measure it with the scale bar of "
                    : "Read it from the contours of ")
                + map(item)
                + ".")
        .filter(it -> item.kind() == Question.Kind.NUMBER);
  }

  /** A height that a tool reads to the metre is known on paper only to within a contour. */
  private Optional<String> allowance(Item item) {
    double interval = atlas.mapOf(item).intervalMetres();
    Terrain ground = atlas.ground(item.stop());
    Stream<Place> asked =
        item.source() == Key.Source.GIVEN
            ? lesson.stops().get(item.stop()).pins().stream().map(Stop.Pin::at)
            : item.truthPlaces().stream();
    Predicate<Double> right =
        metres -> readings.items().answeredBy(scale().length(metres), List.of(item)).isPresent();
    boolean stricter =
        item.source() != Key.Source.BASIN
            && asked
                .map(it -> ground.heightAt(site.frame().toMap(it)))
                .filter(Double::isFinite)
                .anyMatch(metres -> right.test(metres) && !right.test(metres + 0.95 * interval));
    return atlas.method(item) == PaperMethod.SCREEN_ONLY
        ? Optional.of("This question is not on the worksheet.")
        : Optional.of(
                "On paper, allow "
                    + scale().length(interval)
                    + ": the contours are that far apart.")
            .filter(it -> stricter);
  }

  private String map(Item item) {
    return atlas.closeUp(item.stop()).isPresent() ? "this stop's map" : "the first map";
  }

  private Scale scale() {
    return readings.scale();
  }

  private PdfPTable asked(Item item, List<Element> parts) {
    double points = item.question().points();
    Paragraph prompt = type.body(item.question().prompt().strip());
    prompt.add(
        type.chunk(
            "  (" + Marks.figure(points) + (points == 1 ? "\u00a0point)" : "\u00a0points)"),
            Type.Face.PLAIN,
            8,
            Type.MUTED));
    prompt.setSpacingAfter(2);
    parts.add(0, prompt);
    return numbered(item, parts);
  }

  private PdfPTable numbered(Item item, List<Element> parts) {
    return Blocks.row(
        6,
        new float[] {GUTTER, Blocks.WIDTH - GUTTER},
        Blocks.cell(List.of(type.paragraph(item.tag(), Type.Face.BOLD, Type.BODY, Color.BLACK))),
        Blocks.cell(parts));
  }

  private Paragraph option(String text) {
    Paragraph option = type.body("○  " + text);
    option.setIndentationLeft(14.5f);
    option.setFirstLineIndent(-14.5f);
    option.setSpacingBefore(2);
    return option;
  }

  private Paragraph hint(String text) {
    return type.paragraph(text, Type.Face.ITALIC, 8.5f, Type.MUTED);
  }

  private Image rules(int count, float length, String after) {
    var figure = new Figure(writer, type, WIDTH, count * RULED + 4);
    for (int i = 0; i < count; i++) {
      figure.line(
          List.of(Figure.at(0, 3 + i * RULED), Figure.at(length, 3 + i * RULED)), Color.GRAY, 0.5);
    }
    figure.text(
        type.chunk(after, Type.Face.PLAIN, Type.BODY, Color.BLACK),
        Figure.at(length + 5, 7),
        Element.ALIGN_LEFT,
        0);
    return Blocks.placed(figure.image(), Element.ALIGN_LEFT, 0);
  }

  private Optional<Image> grid(Item item, List<Double> heights) {
    return Optional.of(item.question().line())
        .filter(line -> !item.ends().isEmpty())
        .map(line -> Profile.along(atlas.ground(item.stop()), site.onMap(line)))
        .filter(profile -> profile.lengthMetres() > 0 && profile.heights().getCount() > 0)
        .map(
            profile -> {
              var figure = new Figure(writer, type, WIDTH, SketchGrid.HEIGHT);
              SketchGrid.draw(figure, WIDTH, profile, scale(), item.ends(), heights);
              return Blocks.placed(figure.image(), Element.ALIGN_LEFT, 6);
            });
  }
}
