package org.overlook.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.lesson.format.PackFiles;
import org.overlook.lesson.model.Stop;

class LessonCommandsTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @TempDir Path folder;

  private int run(String... arguments) {
    out.getBuffer().setLength(0);
    return Main.commandLine()
        .setOut(new PrintWriter(out, true))
        .setErr(new PrintWriter(err, true))
        .execute(Stream.concat(Stream.of("lesson"), Stream.of(arguments)).toArray(String[]::new));
  }

  private void succeed(String... arguments) {
    assertThat(run(arguments)).as(() -> out + "" + err).isZero();
  }

  private String at(String name) {
    return folder.resolve(name).toString();
  }

  @Test
  void listsWhatShips() throws IOException {
    succeed("list", "--json");

    JsonNode first = new ObjectMapper().readTree(out.toString()).get(0);
    assertThat(first.get("name").asText()).isEqualTo("reading-the-land");
    assertThat(first.get("stops").asInt()).isPositive();
    succeed("check", "reading-the-land");
  }

  @Test
  void fromADraftToHomeworkAndThroughGoogleEarth() throws IOException {
    succeed("new", "jacksboro-fault", "--out", at("draft"));
    succeed("pack", at("draft"), "--out", at("trip.lesson"));
    succeed("homework", at("trip.lesson"), "--out", at("copy.lesson"));
    succeed("export", at("copy.lesson"), "--out", at("trip.kml"));
    succeed("import", at("trip.kml"), "--terrain", "jacksboro-fault", "--out", at("back"));
    succeed("check", at("back/lesson.yaml"));

    assertThat(PackFiles.read(folder.resolve("trip.lesson")).keys()).hasSize(4);
    assertThat(PackFiles.read(folder.resolve("copy.lesson")).keys()).isEmpty();
    assertThat(PackFiles.read(folder.resolve("back")).lesson().stops())
        .extracting(Stop::title)
        .containsExactly(
            "The lie of the land", "The summit", "The steepest slope", "The main valley");
  }

  @Test
  void aDraftKeepsTheGuessesOfItsFileUntilTheyAreDeletedOrAnswered() throws IOException {
    Files.writeString(
        folder.resolve("feet.asc"),
        "ncols 3\nnrows 3\nxllcenter 1211000\nyllcenter 319000\ncellsize 1000\n"
            + "2000 2000 2000\n2000 2550 2000\n2000 2000 2000\n");
    succeed("new", at("feet.asc"), "--crs=2286", "--out", at("guessed"));

    assertThat(run("check", at("guessed"))).isOne();
    assertThat(out.toString()).contains("777 m", "rest on this", "--height-unit");

    Path yaml = folder.resolve("guessed/lesson.yaml");
    Files.writeString(yaml, Files.readString(yaml).replaceFirst(" *height-unit:.*\n", ""));
    succeed("check", at("guessed"));
    succeed("new", at("feet.asc"), "--crs=2286", "--height-unit=m", "--out", at("stated"));
    succeed("check", at("stated"));
    assertThat(out.toString()).contains("No problems");
  }

  @Test
  void neverWritesOverATeachersWork() throws IOException {
    succeed("pack", "reading-the-land", "--out", at("trip.lesson"));
    byte[] before = Files.readAllBytes(folder.resolve("trip.lesson"));

    assertThat(run("homework", at("trip.lesson"), "--out", at("trip.lesson"))).isOne();
    assertThat(run("new", "jacksboro-fault", "--out", at("trip.lesson"))).isOne();
    assertThat(folder.resolve("trip.lesson")).hasBinaryContent(before);
  }

  @Test
  void aLessonWithProblemsFailsItsCheckAndIsNotPacked() throws IOException {
    Files.writeString(folder.resolve("lesson.yaml"), "format: 1\ntitle: Trip\nterrain: atlantis\n");

    assertThat(run("check", folder.toString())).isOne();
    assertThat(out.toString())
        .contains("lesson.yaml:1: The lesson has no stops.", "lesson.yaml:3: No terrain called");
    assertThat(run("pack", folder.toString(), "--out", at("trip.lesson"))).isOne();
    assertThat(folder.resolve("trip.lesson")).doesNotExist();
  }
}
