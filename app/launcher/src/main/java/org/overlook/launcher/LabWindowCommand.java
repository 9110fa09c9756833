package org.overlook.launcher;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.overlook.core.storage.Environment;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.desktop.ui.DesktopApp;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Opens the Lab window alone. */
@Command(name = "window", description = "Watch a leader and a follower side by side.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class LabWindowCommand implements Callable<Integer> {
  @Mixin private ReadingFlags reading;

  @Parameters(
      paramLabel = "TARGET",
      defaultValue = "jacksboro-fault",
      description = "The terrain to fly over. Default: ${DEFAULT-VALUE}.")
  private List<String> targets;

  @Override
  public Integer call() throws IOException {
    DesktopApp desktop = new DesktopApp(Environment.of(System.getenv()));
    desktop.runLab(Landscape.of(reading.read(targets).terrain()));
    return 0;
  }
}
