package org.overlook.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatNoException;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.overlook.core.authoring.LessonEdits;
import org.overlook.core.storage.SaveGuard;
import org.overlook.lesson.edition.Edition;
import org.overlook.lesson.format.PackFiles;
import org.overlook.lesson.model.Answer;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.model.LessonPack;
import org.overlook.lesson.results.HandIn;

/** In these commands, @ stands for the test's folder. */
@EnabledOnOs(
    value = {OS.LINUX, OS.MAC},
    disabledReason = "It makes links and reads permissions.")
class OutputGuardTest {
  private static final String LESSON =
      """
      format: 1
      title: Trip
      terrain: dem.asc
      stops:
        - title: Hill
          view: 45.002, 10.002, 900, 0, -90
          text-file: hill.md
          image: hill.png
          questions:
            - {id: q, kind: choice, prompt: Is it steep, options: [Steep, Flat], key: Steep}
      """;
  private static final String DEM =
      "ncols 4\nnrows 4\nxllcorner 10\nyllcorner 45\ncellsize 0.001\n"
          + "100 110 130 120\n".repeat(4);
  private static final String WGS84 =
      "GEOGCS[\"GCS_WGS_1984\",DATUM[\"D_WGS_1984\",SPHEROID[\"WGS_1984\",6378137.0,298.257223563]],"
          + "PRIMEM[\"Greenwich\",0.0],UNIT[\"Degree\",0.0174532925199433]]";
  private static final String KML =
      "<kml><Placemark><name>A</name><Point><coordinates>10.002,45.002</coordinates></Point></Placemark></kml>";

  private final StringWriter err = new StringWriter();
  @TempDir private Path folder;

  @BeforeEach
  void write() throws IOException {
    write("trip/lesson.yaml", LESSON);
    write("trip/hill.md", "A hill.");
    write("trip/dem.asc", DEM);
    write("trip/dem.prj", WGS84);
    write("tour.kml", KML);
    write("notes.txt", "Buy chalk");
    write(
        "kite.wrl",
        "#VRML V2.0 utf8\nShape { appearance Appearance { texture ImageTexture { url \"skin.png\" } } geometry Box {} }");
    for (String picture : List.of("trip/hill.png", "skin.png", "drape.png")) {
      ImageIO.write(
          new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB), "png", at(picture).toFile());
    }
    write("drape.pgw", "0.002\n0\n0\n-0.002\n10.001\n45.003\n");
    PackFiles.save(PackFiles.read(at("trip")), at("keys.lesson"));
    Files.createDirectories(at("in/late"));
    handIn("Steep");
    Files.createSymbolicLink(at("link.lesson"), at("keys.lesson"));
    Files.createLink(at("twin.csv"), at("in/late/ada"));
  }

  private void handIn(String option) throws IOException {
    Lesson lesson = PackFiles.read(at("trip")).lesson();
    HandIn.begin("Ada", lesson)
        .with(new Answer("q", option, List.of(), List.of()), new Edition(lesson))
        .save(at("in/late/ada"));
  }

  private Path at(String name) {
    return folder.resolve(name);
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(at(name).getParent());
    Files.writeString(at(name), text);
  }

  private int run(String command) {
    return Main.commandLine()
        .setOut(new PrintWriter(new StringWriter()))
        .setErr(new PrintWriter(err, true))
        .execute(
            Stream.of(command.split(" "))
                .map(it -> it.replace("@", folder + "/"))
                .toArray(String[]::new));
  }

  private void succeed(String command) {
    assertThat(run(command)).as(err::toString).isZero();
  }

  private void refuse(String command, String file, String words) throws IOException {
    byte[] before = Files.readAllBytes(at(file));
    err.getBuffer().setLength(0);

    assertThat(run(command)).as(command).isOne();

    assertThat(err.toString()).contains(words);
    assertThat(at(file)).hasBinaryContent(before);
  }

  @ParameterizedTest
  @CsvSource({
    "lesson pack @keys.lesson, keys.lesson",
    "lesson homework @link.lesson, keys.lesson",
    "lesson homework @keys.lesson, link.lesson",
    "lesson export @trip, trip/../trip/lesson.yaml",
    "lesson export @trip/lesson.yaml, trip/hill.md",
    "lesson worksheet @trip, trip/dem.prj",
    "lesson mark @keys.lesson @in, keys.lesson",
    "lesson mark @trip @in, in/late/ada",
    "lesson mark @trip @in, twin.csv",
    "lesson new @trip/dem.asc, trip/dem.asc",
    "lesson import @tour.kml --terrain @trip/dem.asc, tour.kml",
    "render @trip, trip/hill.png",
    "render @trip/dem.asc, trip/dem.asc",
    "render @trip/dem.asc, trip/dem.prj",
    "render @trip/dem.prj, trip/dem.asc",
    "render @trip/dem.asc --drape @drape.png, drape.png",
    "render @trip/dem.asc --drape @drape.png, drape.pgw",
    "render @trip/dem.asc --avatar @kite.wrl, kite.wrl",
    "render @trip/dem.asc --avatar @kite.wrl, skin.png"
  })
  void anInputIsNotReplacedEvenByForce(String command, String out) throws IOException {
    refuse(command + " --force --out @" + out, out, "own inputs");
  }

  @ParameterizedTest
  @CsvSource({
    "lesson homework @trip, keys.lesson",
    "lesson homework @trip, notes.txt",
    "lesson pack @trip, notes.txt",
    "lesson export @trip, keys.lesson",
    "lesson worksheet @trip, tour.kml",
    "lesson mark @trip @in, keys.lesson",
    "lesson mark @trip @in, notes.txt"
  })
  void anotherKindOrALessonTakesForceAndTheCommandsOwnOutputDoesNot(String command, String out)
      throws IOException {
    refuse(command + " --out @" + out, out, "--force");

    succeed(command + " --force --out @" + out);
    succeed(command + " --out @" + out);
  }

  @Test
  void aNewLessonReplacesAnotherOnlyByForce() throws IOException {
    String command = "lesson import @tour.kml --terrain @trip/dem.asc --out @trip";
    refuse(command, "trip/lesson.yaml", "--force");

    succeed(command + " --force");

    assertThat(PackFiles.read(at("trip")).lesson().questions()).isEmpty();
  }

  @Test
  void packReplacesItsOwnOutputButNoOtherLessonOfThatTitle() throws IOException {
    succeed("lesson pack @trip --out @trip/packed.lesson");
    write("trip/lesson.yaml", LESSON.replace("Trip", "Outing").replace("key: Steep", "key: Flat"));

    succeed("lesson pack @trip/lesson.yaml --out @trip/packed.lesson");

    assertThat(PackFiles.read(at("trip/packed.lesson")).keys().get("q").values())
        .containsExactly("Flat");
    write("trip/lesson.yaml", LESSON.replace("key: Steep", "key: Flat"));
    refuse("lesson pack @trip --out @keys.lesson", "keys.lesson", "--force");
    refuse("lesson pack @keys.lesson --out @trip/packed.lesson", "trip/packed.lesson", "--force");
  }

  @Test
  void packDoesNotReplaceItsOutputOnceThatWasEdited() throws IOException {
    succeed("lesson pack @trip --out @packed.lesson");
    LessonPack pack = PackFiles.read(at("packed.lesson"));
    PackFiles.save(
        LessonEdits.changeStop(pack, 0, stop -> stop.withTitle("Knoll")), at("packed.lesson"));

    refuse("lesson pack @trip --out @packed.lesson", "packed.lesson", "--force");
  }

  @Test
  void marksThatDifferAreKeptBesideTheNewOnesAndAllArePrivate() throws IOException {
    String command = "lesson mark @trip @in --out @in/marks.csv";
    succeed(command);
    succeed(command);
    assertThat(at("in").toFile().list()).containsOnly("late", "marks.csv");

    String byHand = Files.readString(at("in/marks.csv")).replace(',', ';') + "Bo;1\r\n";
    write("in/marks.csv", byHand);
    succeed(command);
    handIn("Flat");
    succeed(command);

    assertThat(Files.readString(at("in/marks (earlier 1).csv"))).isEqualTo(byHand);
    assertThat(Files.readString(at("in/marks (earlier 2).csv"))).contains("Steep");
    assertThat(Files.readString(at("in/marks.csv"))).contains("Flat");
    assertThat(err.toString()).contains("marks (earlier 2).csv");
    for (String name : List.of("in/marks.csv", "in/marks (earlier 1).csv")) {
      assertThat(Files.getPosixFilePermissions(at(name)))
          .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }
  }

  @Test
  void aMarkingThatIsRefusedLeavesItsChangesForTheNextToReport() throws IOException {
    succeed("lesson mark @trip @in --out @marks.csv");
    write("trip/lesson.yaml", LESSON.replace("key: Steep", "key: Flat"));

    refuse("lesson mark @trip @in --out @notes.txt", "notes.txt", "--force");
    succeed("lesson mark @trip @in --out @marks.csv");

    assertThat(err.toString()).contains("Changed since the last marking: Ada");
  }

  @Test
  void aTraceReplacesOnlyATrace() throws IOException {
    refuse(
        "host @trip --headless --seconds 1 --bind 127.0.0.1 --trace @trip/lesson.yaml",
        "trip/lesson.yaml",
        "not a trace");

    TraceFile.open(Optional.of(at("trace.csv"))).close();
    TraceFile.open(Optional.of(at("trace.csv"))).close();
    assertThat(at("trace.csv")).hasContent("time_ms,lat,lon,altitude_m,heading_deg");
  }

  @Test
  void saveAsReplacesALessonWithKeysOnlyByAnotherWithKeys() throws IOException {
    LessonPack withKeys = PackFiles.read(at("trip"));

    assertThatIOException()
        .isThrownBy(() -> SaveGuard.checkKeysAreKept(at("keys.lesson"), withKeys.withoutKeys()))
        .withMessageContaining("a lesson with keys");
    assertThatNoException()
        .isThrownBy(() -> SaveGuard.checkKeysAreKept(at("keys.lesson"), withKeys));
    assertThatNoException()
        .isThrownBy(() -> SaveGuard.checkKeysAreKept(at("new.lesson"), withKeys.withoutKeys()));
  }

  @ParameterizedTest
  @CsvSource({
    "keys.lesson, .lesson, a teacher's lesson",
    "keys.lesson, .pdf, a teacher's lesson",
    "trip/lesson.yaml, .csv, a teacher's lesson",
    "copy.lesson, .handin, a student's copy",
    "trip/dem.asc, .handin, an elevation file",
    "dem.txt, .txt, an elevation file",
    "trip/dem.prj, .csv, another kind"
  })
  void aSaveDialogRefusesLessonsAndTerrain(String file, String extension, String what)
      throws IOException {
    write("dem.txt", DEM);
    PackFiles.saveForStudents(PackFiles.read(at("trip")), at("copy.lesson"));

    assertThatIOException()
        .isThrownBy(() -> SaveGuard.check(at(file), extension))
        .withMessageContaining(what);
  }

  @ParameterizedTest
  @CsvSource({"copy.lesson, .lesson", "notes.txt, .txt", "in/late/ada, .handin", "new, .pdf"})
  void aSaveDialogReplacesItsOwnKind(String file, String extension) throws IOException {
    PackFiles.saveForStudents(PackFiles.read(at("trip")), at("copy.lesson"));

    assertThatNoException().isThrownBy(() -> SaveGuard.check(at(file), extension));
  }
}
