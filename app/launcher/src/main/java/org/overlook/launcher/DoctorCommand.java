package org.overlook.launcher;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.overlook.core.classroom.doctor.CheckResult;
import org.overlook.core.classroom.doctor.ConnectionCheck;
import org.overlook.core.classroom.doctor.EquipmentCheck;
import org.overlook.desktop.render.scene.FxRuntime;
import org.overlook.desktop.render.scene.TerrainView;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Says which step of joining fails. Only a class that cannot be joined makes the command fail. */
@Command(name = "doctor", description = "Check 3D, sound, and each step of reaching a class.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class DoctorCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "[LINK]",
      arity = "0..*",
      hideParamSyntax = true,
      description = "The class's link, its page's address, or HOST:PORT with --code.")
  private List<String> words = new ArrayList<>();

  @Option(names = "--code", paramLabel = "CODE", description = "The join code.")
  private String code = "";

  private Optional<CheckResult> failure = Optional.empty();

  @Override
  public Integer call() throws IOException {
    if (!words.isEmpty()) {
      ConnectionCheck.run(String.join(" ", words), code, this::print);
    }
    print(graphics());
    print(EquipmentCheck.microphone());
    print(EquipmentCheck.speaker());
    if (failure.isPresent()) {
      throw new IOException(
          "The class cannot be joined. The step that fails: " + failure.get().step().title() + ".");
    }
    return 0;
  }

  private static CheckResult graphics() {
    try {
      FxRuntime.open();
      return EquipmentCheck.graphics(FxRuntime.call(TerrainView::available));
    } catch (IOException noScreen) {
      return EquipmentCheck.noScreen();
    }
  }

  private void print(CheckResult checkResult) {
    if (checkResult.result() == CheckResult.Result.FAILED) {
      failure = Optional.of(checkResult);
    }
    String result = checkResult.result().name().toLowerCase(Locale.ROOT);
    spec.commandLine()
        .getOut()
        .printf("%-11s %-8s %s%n", checkResult.step().title(), result, checkResult.text())
        .flush();
  }
}
