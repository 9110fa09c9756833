package org.overlook.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.overlook.core.storage.FileKind;
import org.overlook.lesson.model.LessonPack;
import picocli.CommandLine.Option;

/** Decides whether --out may replace a file. Mix it in for its --force flag. */
final class OutputGuard {
  @Option(
      names = "--force",
      description =
          "Replace a file of another kind, or a lesson with keys. An input is never replaced.")
  private boolean force;

  private String option = "--out";

  /** Names the option that gives the file, where that is not --out. */
  OutputGuard forOption(String name) {
    option = name;
    return this;
  }

  /** Refuses an input, and without --force any file that is not of the kind being written. */
  void check(Path out, FileKind written, CommandInput... inputs) throws IOException {
    refuseInput(out, inputs);
    FileKind found = FileKind.of(out);
    if (found == FileKind.LESSON) {
      requireForce(out + " is " + found.phrase() + ", and its keys and text would be lost.");
    } else if (found != FileKind.NOTHING && found != written) {
      requireForce(out + " is there already, and is not " + written.phrase() + ".");
    }
  }

  /**
   * Checks --out for a new lesson, which is a zip, or else a folder that may hold other files
   * already.
   */
  void checkNewLesson(Path out, LessonPack pack, CommandInput... inputs) throws IOException {
    check(out, FileKind.LESSON, inputs);
    if (Files.isDirectory(out)) {
      for (String name : List.of("lesson.yaml", "lesson.yml")) {
        check(out.resolve(name), FileKind.LESSON, inputs);
      }
    }
    boolean isYaml = !Files.isDirectory(out) && out.toString().matches("(?is).*\\.ya?ml");
    for (var file : pack.usedFiles().entrySet()) {
      Path target = isYaml ? out.resolveSibling(file.getKey()) : out.resolve(file.getKey());
      if (Files.isRegularFile(target)
          && !Arrays.equals(Files.readAllBytes(target), file.getValue().read())) {
        refuseInput(target, inputs);
        requireForce(
            target + " is there already, and the lesson has a different file of that name.");
      }
    }
  }

  void refuseInput(Path out, CommandInput... inputs) throws IOException {
    for (CommandInput input : inputs) {
      if (FileKind.of(out) != FileKind.NOTHING && input.includes(out)) {
        throw new IOException(
            out + " is one of this command's own inputs. Give " + option + " another name.");
      }
    }
  }

  private void requireForce(String why) throws IOException {
    if (!force) {
      throw new IOException(
          why + " Give " + option + " another name, or add --force to replace it.");
    }
  }
}
