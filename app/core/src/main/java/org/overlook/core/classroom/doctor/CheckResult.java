package org.overlook.core.classroom.doctor;

/** How one step went. Unless it passed, the text says what to do. */
public record CheckResult(Step step, Result result, String text) {
  /** The first four are the way to a class, in order. */
  public enum Step {
    NAME("Name"),
    ROUTE("Route"),
    PORT("Port"),
    CODE("Code"),
    GRAPHICS("3D"),
    MICROPHONE("Microphone"),
    SPEAKER("Speaker");

    private final String title;

    Step(String title) {
      this.title = title;
    }

    public String title() {
      return title;
    }
  }

  /** What a step came to. */
  public enum Result {
    OK,
    /** The class cannot be joined. */
    FAILED,
    /** The class can be joined, but something will be missing. */
    WARNING,
    SKIPPED
  }
}
