package org.overlook.launcher;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.overlook.core.classroom.aircraft.AircraftModel;
import org.overlook.core.storage.FileKind;
import org.overlook.core.tour.OpenLesson;
import org.overlook.core.world.flight.Pilot;
import org.overlook.core.world.flight.Pose;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.desktop.render.scene.FxRuntime;
import org.overlook.desktop.render.scene.OffscreenRender;
import org.overlook.desktop.render.scene.Snapshots;
import org.overlook.desktop.render.scene.TerrainView;
import org.overlook.desktop.ui.lesson.StopScene;
import org.overlook.terrain.files.AtomicFile;
import org.overlook.vrml.VrmlFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** Saves a picture of a terrain. */
@Command(
    name = "render",
    description = "Save the 3D view, fully refined and without panels, as a PNG.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class RenderCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private ReadingFlags reading;
  @Mixin private DrapeFlags drape;
  @Mixin private LessonTarget lesson;

  @Parameters(
      paramLabel = "TARGET",
      arity = "1..*",
      description =
          "An elevation file, neighbouring tiles, a lesson, or the name of a terrain or lesson that ships.")
  private List<String> targets;

  @Option(
      names = "--out",
      paramLabel = "X.png",
      required = true,
      description = "The file to write.")
  private Path out;

  @Mixin private OutputGuard guard;

  @Option(
      names = "--size",
      paramLabel = "WxH",
      converter = SizeConverter.class,
      description = "In pixels. Default: 1280x720.")
  private Size size = new Size(1280, 720);

  @Option(
      names = "--view",
      paramLabel = ViewOption.FORM,
      converter = ViewOption.Converter.class,
      description = "Where the camera is, and where it looks. Default: all of the terrain.")
  private @Nullable ViewOption view;

  @Option(
      names = "--avatar",
      paramLabel = "X.wrl",
      description = "A VRML97 model, or tourer, glider, biplane or jet, to show from behind.")
  private @Nullable String avatar;

  @Option(
      names = "--stop",
      paramLabel = "N",
      description = "The stop of a lesson, from 1. Default: the first.")
  private @Nullable Integer stop;

  private record Size(int width, int height) {}

  @Override
  public Integer call() throws IOException {
    Path folder = out.toAbsolutePath().getParent();
    if (Files.isDirectory(out) || folder == null || !Files.isDirectory(folder)) {
      throw new IOException("Cannot write " + out + ": name a file in a folder that exists.");
    }
    guard.check(
        out,
        FileKind.PNG,
        LessonTarget.isLesson(targets.get(0))
            ? CommandInput.lesson(targets.get(0))
            : CommandInput.maps(ReadingFlags.paths(targets), FileKind.PNG),
        CommandInput.maps(drape.file().stream().toList(), FileKind.PNG),
        this::isOfAvatar);
    Optional<AircraftModel> aircraft =
        avatar == null ? Optional.empty() : Optional.of(model(avatar));
    StopScene subject = scene();
    FxRuntime.open();
    BufferedImage picture =
        FxRuntime.call(
                () ->
                    TerrainView.available()
                        ? Optional.of(
                            OffscreenRender.take(
                                subject.landscape(),
                                subject.camera(),
                                aircraft,
                                size.width(),
                                size.height(),
                                subject.dressing()))
                        : Optional.<BufferedImage>empty())
            .orElseThrow(
                () ->
                    new IOException(
                        "This computer cannot draw in 3D. A newer graphics driver may help."));
    save(picture);
    return 0;
  }

  private StopScene scene() throws IOException {
    Optional<OpenLesson> openLesson = lesson.openLesson(targets);
    if (openLesson.isPresent()) {
      int stops = openLesson.get().itinerary().stops().size();
      int number = stop == null ? 1 : stop;
      if (number < 1 || number > stops) {
        throw new IllegalArgumentException(
            "There is no stop " + number + ": this lesson's are from 1 to " + stops + ".");
      }
      return StopScene.of(
          openLesson.get(),
          number - 1,
          Optional.ofNullable(view).map(it -> it.over(openLesson.get().landscape().airspace())));
    }
    if (stop != null) {
      throw new ParameterException(spec.commandLine(), "--stop needs a lesson");
    }
    Landscape landscape =
        drape.landscape(targets, reading.read(targets, spec.commandLine().getErr()));
    Pose camera =
        view == null
            ? Pilot.overview(landscape.airspace()).pose()
            : view.over(landscape.airspace());
    return new StopScene(landscape, camera, bare -> {});
  }

  private boolean isOfAvatar(Path file) throws IOException {
    if (avatar == null || AircraftModel.shipped(avatar).isPresent()) {
      return false;
    }
    Path model = Path.of(avatar);
    return CommandInput.files(List.of(model)).includes(file)
        || CommandInput.files(VrmlFiles.read(model).files()).includes(file);
  }

  private AircraftModel model(String name) throws IOException {
    Optional<AircraftModel> shipped = AircraftModel.shipped(name);
    if (shipped.isPresent()) {
      return shipped.get();
    }
    AircraftModel.Reading read = AircraftModel.read(Path.of(name));
    read.warnings().forEach(warning -> spec.commandLine().getErr().println("Warning: " + warning));
    return read.model();
  }

  private void save(BufferedImage picture) throws IOException {
    AtomicFile.write(out, Snapshots.encode(picture, "png"));
  }

  static final class SizeConverter implements ITypeConverter<Size> {
    @Override
    public Size convert(String text) {
      Matcher sides =
          Pattern.compile("\\s*([1-9]\\d{0,3})\\s*[xX×]\\s*([1-9]\\d{0,3})\\s*").matcher(text);
      if (sides.matches()) {
        Size size = new Size(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
        if (Math.max(size.width(), size.height()) <= OffscreenRender.LARGEST_SIDE_PIXELS) {
          return size;
        }
      }
      throw new TypeConversionException(
          "give a size such as 1280x720, at most "
              + OffscreenRender.LARGEST_SIDE_PIXELS
              + " each way");
    }
  }
}
