package org.overlook.launcher;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.overlook.core.storage.Environment;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.desktop.ui.DesktopApp;
import org.overlook.desktop.ui.terrain.TerrainSource;
import org.overlook.lesson.model.LessonPack;
import org.overlook.terrain.format.OpenedTerrain;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Opens the window on a terrain. */
@Command(name = "open", description = "Open the window on a terrain.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class OpenCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private ReadingFlags reading;
  @Mixin private DrapeFlags drape;

  @Parameters(
      paramLabel = "TARGET",
      arity = "1..*",
      description =
          "An elevation file, neighbouring tiles, a lesson, or the name of a terrain or lesson that ships.")
  private List<String> targets;

  @Override
  public Integer call() throws IOException {
    DesktopApp desktop = new DesktopApp(Environment.of(System.getenv()));
    String first = targets.get(0);
    if (LessonTarget.isLesson(first)) {
      Optional<LessonPack> shipped = LessonTarget.bundled(first);
      desktop.run(
          (window, fail) ->
              shipped.ifPresentOrElse(
                  pack -> window.lessonOpener().open(pack, fail),
                  () -> window.lessonOpener().open(Path.of(first), fail)));
      return 0;
    }
    boolean bundled = ReadingFlags.bundled(targets).isPresent();
    if (bundled || drape.areGiven()) {
      OpenedTerrain opened = reading.read(targets, spec.commandLine().getErr());
      var source =
          new TerrainSource(
              bundled ? List.of() : ReadingFlags.paths(targets), reading.options(), opened);
      Landscape landscape = drape.landscape(targets, opened);
      desktop.run((window, fail) -> window.opener().show(source, landscape));
    } else {
      // A file may take long, so the window reads it, with progress.
      desktop.run(
          (window, fail) ->
              window.opener().open(ReadingFlags.paths(targets), reading.options(), fail));
    }
    return 0;
  }
}
