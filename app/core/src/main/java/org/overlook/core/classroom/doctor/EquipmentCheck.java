package org.overlook.core.classroom.doctor;

import java.util.Optional;
import org.overlook.core.audio.SoundCheck;
import org.overlook.core.classroom.doctor.CheckResult.Result;
import org.overlook.core.classroom.doctor.CheckResult.Step;

/** Checks this computer's 3D graphics, microphone and speaker. */
public final class EquipmentCheck {
  private EquipmentCheck() {}

  public static CheckResult graphics(boolean draws3d) {
    return draws3d
        ? new CheckResult(Step.GRAPHICS, Result.OK, "This computer can draw in 3D.")
        : new CheckResult(
            Step.GRAPHICS,
            Result.WARNING,
            "This computer cannot draw in 3D. Update its graphics driver, and do not use it through a remote desktop. Chat and talk work without 3D.");
  }

  public static CheckResult noScreen() {
    return new CheckResult(
        Step.GRAPHICS,
        Result.WARNING,
        "No screen could be opened. Run Overlook on a desktop, or join with --headless.");
  }

  /** Opens the microphone for up to a second. The sound is neither kept nor sent. */
  public static CheckResult microphone() {
    return sound(Step.MICROPHONE, SoundCheck.microphoneError(), "The microphone hears something.");
  }

  public static CheckResult speaker() {
    return sound(Step.SPEAKER, SoundCheck.speakerError(), "The speaker takes sound.");
  }

  private static CheckResult sound(Step step, Optional<String> error, String okText) {
    return new CheckResult(
        step, error.isEmpty() ? Result.OK : Result.WARNING, error.orElse(okText));
  }
}
