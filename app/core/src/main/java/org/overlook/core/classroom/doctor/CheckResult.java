package org.overlook.core.classroom.doctor;

/** How one step went. Unless it passed, the text says what to do. */
public record CheckResult(Step step, Result result, String text) {
  /** What is checked. The first five are the steps of reaching a class, in order. */
  public enum Step {
    NAME("Name"),
    ROUTE("Route"),
    PORT("Port"),
    CODE("Code"),
    BROWSER("Browser"),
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

  /** The outcome of a step. */
  public enum Result {
    OK,
    /** The class cannot be joined. */
    FAILED,
    /** The class can be joined, but something will be missing. */
    WARNING,
    SKIPPED
  }
}
