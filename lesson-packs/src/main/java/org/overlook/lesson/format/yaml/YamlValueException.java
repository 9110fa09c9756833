package org.overlook.lesson.format.yaml;

/** Ends the reading of one value, or of a file that is not YAML. */
final class YamlValueException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int line;

  YamlValueException(int line, String message) {
    super(message);
    this.line = line;
  }

  Problem problem() {
    return Problem.at(line, String.valueOf(getMessage()));
  }
}
