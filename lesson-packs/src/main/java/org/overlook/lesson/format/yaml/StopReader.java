package org.overlook.lesson.format.yaml;

import java.io.IOException;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.overlook.lesson.model.Look;
import org.overlook.lesson.model.PackPaths;
import org.overlook.lesson.model.Stop;
import org.overlook.lesson.model.Viewpoint;
import org.overlook.terrain.geo.HeightUnit;
import org.overlook.terrain.geo.Place;

/** Reads the stops of a lesson.yaml. */
final class StopReader {

  private final LessonFile.Neighbours neighbours;
  private final QuestionReader questions;
  private final List<Problem> problems;
  private final Origins origins;
  private long markdownBytes;

  StopReader(
      LessonFile.Neighbours neighbours,
      QuestionReader questions,
      List<Problem> problems,
      Origins origins) {
    this.neighbours = neighbours;
    this.questions = questions;
    this.problems = problems;
    this.origins = origins;
  }

  /** A view that cannot be read is stood in for by one that has no origin. */
  Stop read(Item item) {
    var fields = new Fields(item, "a stop", problems);
    var stop =
        new Stop(
            fields.text("title"),
            text(fields),
            fields
                .need("view", this::view)
                .flatMap(it -> it)
                .orElse(new Viewpoint(new Place(0, 0), 0, 0, 0)),
            fields.get("image", origins.noting(Values::path)),
            fields.get("narration", origins.noting(Values::path)),
            fields
                .get("hold", it -> OptionalDouble.of(Values.seconds(it)))
                .orElse(OptionalDouble.empty()),
            fields.whole("leg", this::fix),
            fields.whole("pins", this::pin),
            fields.list("lines", origins.noting(this::line)),
            fields.get("look", origins.noting(this::look)).orElse(Look.PLAIN),
            fields.get("tools", it -> tools(it, fields)).orElse(EnumSet.allOf(Stop.Tool.class)),
            fields.whole("questions", questions::read));
    fields.finish();
    return stop;
  }

  private String text(Fields fields) {
    Optional<String> inline = fields.get("text", origins.noting(Values::verbatim));
    Optional<String> filed = fields.get("text-file", this::markdown);
    if (inline.isPresent() && filed.isPresent()) {
      problems.add(
          Problem.at(
              fields.get("text-file", Item::line).orElse(1),
              "A stop has a text or a text-file, not both."));
    }
    return inline.or(() -> filed).orElse("");
  }

  private String markdown(Item item) {
    String path = Values.path(item);
    try {
      byte[] bytes =
          neighbours
              .read(path)
              .orElseThrow(() -> new Mistake(item.line(), PackPaths.whyMissing(path)));
      markdownBytes += bytes.length;
      if (markdownBytes > LessonFile.MOST_BYTES) {
        throw new Mistake(item.line(), "The stops' text files come to more than 4 MB.");
      }
      return origins.note(
          LessonFile.decode(bytes, path, item.line()).replace("\r\n", "\n"), path, 1);
    } catch (IOException e) {
      throw new Mistake(item.line(), String.valueOf(e.getMessage()));
    }
  }

  private Optional<Viewpoint> view(Item item) {
    if (!(item instanceof Item.Pairs)) {
      return Optional.of(origins.note(ViewText.read(Values.flat(item)), item));
    }
    var fields = new Fields(item, "a view", problems);
    Optional<Place> at = fields.need("at", Values::place);
    Optional<Double> altitude = fields.need("altitude", Values::metres);
    double heading = fields.get("heading", Values::degrees).orElse(0.0);
    double pitch = fields.get("pitch", Values::degrees).orElse(-90.0);
    fields.finish();
    return at.flatMap(place -> altitude.map(it -> new Viewpoint(place, it, heading, pitch)))
        .map(view -> origins.note(view, item));
  }

  private Optional<Stop.Fix> fix(Item item) {
    var fields = new Fields(item, "a moment of a leg", problems);
    Optional<Double> seconds = fields.need("seconds", Values::seconds);
    Optional<Viewpoint> view = fields.need("view", this::view).flatMap(it -> it);
    fields.finish();
    return seconds.flatMap(time -> view.map(it -> new Stop.Fix(time, it)));
  }

  private Optional<Stop.Pin> pin(Item item) {
    var fields = new Fields(item, "a pin", problems);
    Optional<Place> at = fields.need("at", origins.noting(Values::place));
    String label = fields.text("label");
    fields.finish();
    return at.map(it -> new Stop.Pin(it, label));
  }

  private Stop.Line line(Item item) {
    var fields = new Fields(item, "a line", problems);
    var line =
        new Stop.Line(fields.list("places", origins.noting(Values::place)), fields.text("label"));
    fields.finish();
    return line;
  }

  private static Set<Stop.Tool> tools(Item item, Fields fields) {
    List<Item> named = Values.items(item);
    if (item instanceof Item.Text) {
      if (Values.word(item).matches("all|none")) {
        return Values.word(item).equals("all") ? EnumSet.allOf(Stop.Tool.class) : Set.of();
      }
      named =
          Arrays.stream(Values.text(item).split(",", -1))
              .<Item>map(part -> new Item.Text(item.line(), part, Item.Style.PLAIN))
              .toList();
    }
    return Set.copyOf(fields.each(named, it -> Values.oneOf(it, Stop.Tool.class)));
  }

  private Look look(Item item) {
    var fields = new Fields(item, "a look", problems);
    boolean feet =
        fields
            .get("units", StopReader::isFeet)
            .or(() -> fields.get("interval", it -> Values.unit(it).startsWith("f")))
            .orElse(false);
    var look =
        new Look(
            fields
                .get("colours", it -> Values.oneOf(it, Look.Colours.class))
                .orElse(Look.PLAIN.colours()),
            fields.get("contours", Values::yes).orElse(false),
            fields.get("interval", it -> interval(it, feet)).orElse(0.0),
            feet,
            fields.get("streams", Values::yes).orElse(false),
            fields.get("exaggeration", it -> Values.measure(it, "x|×", "a number")).orElse(1.0),
            fields
                .get("layout", it -> Values.oneOf(it, Look.Layout.class))
                .orElse(Look.PLAIN.layout()),
            fields.get("blend", StopReader::share).orElse(0.0),
            fields.get("sun", this::sun).flatMap(it -> it),
            fields.get("water", this::water).flatMap(it -> it));
    fields.finish();
    return look;
  }

  private static boolean isFeet(Item item) {
    return HeightUnit.named(Values.word(item))
            .filter(it -> it == HeightUnit.FEET || it == HeightUnit.METRES)
            .orElseThrow(() -> Values.isNot(item, "feet or metres"))
        == HeightUnit.FEET;
  }

  private static double interval(Item item, boolean feet) {
    HeightUnit shown = feet ? HeightUnit.FEET : HeightUnit.METRES;
    String unit = Values.unit(item);
    return unit.isEmpty() || HeightUnit.named(unit).equals(Optional.of(shown))
        ? Values.measure(item, ".*", "a height such as 20 m or 40 ft")
        : Values.metres(item) / shown.metres();
  }

  private static double share(Item item) {
    return Values.measure(item, "%", "a share from 0 to 1")
        / (Values.unit(item).isEmpty() ? 1 : 100);
  }

  private Optional<Look.Sun> sun(Item item) {
    var fields = new Fields(item, "the sun", problems);
    Optional<Integer> day = fields.need("day", Values::dayOfYear);
    Optional<Double> time = fields.need("time", Values::hourOfDay);
    fields.finish();
    return day.flatMap(it -> time.map(hours -> new Look.Sun(it, hours)));
  }

  private Optional<Look.Water> water(Item item) {
    if (item instanceof Item.Text) {
      return Optional.of(new Look.Water(Values.metres(item), Optional.empty()));
    }
    var fields = new Fields(item, "the water", problems);
    Optional<Double> level = fields.need("level", Values::metres);
    Optional<Place> from = fields.get("from", origins.noting(Values::place));
    fields.finish();
    return level.map(it -> new Look.Water(it, from));
  }
}
