package org.overlook.core.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.overlook.lesson.format.PackFiles;
import org.overlook.lesson.model.LessonPack;

/** A lesson that is open in the editor and in a text editor at once. */
class OutsideChangesTest {
  private static final String YAML =
      """
      format: 1
      title: Trip
      terrain: jacksboro-fault
      stops:
        # About the ridge
        - title: Ridge
          view: 36.2, -84.3, 3000, 0, -20
          text-file: ridge.md
          image: ridge.png
        # About the gap
        - title: Gap
          view: 36.3, -84.3, 3000, 0, -20
      """;

  @TempDir private Path folder;
  private Path trip;
  private LessonDraft draft;

  @BeforeEach
  void write() throws IOException {
    trip = Files.createDirectory(folder.resolve("trip"));
    Files.writeString(trip.resolve("lesson.yaml"), YAML);
    Files.writeString(trip.resolve("ridge.md"), "Steep");
    Files.writeString(trip.resolve("ridge.png"), "pixels");
  }

  private DraftFile edit(Path path, LessonPack pack) {
    DraftFile.Opened opened = DraftFile.open(path, pack);
    draft = new LessonDraft(SlopeLessons.BLANK.with(pack), opened.comments());
    return opened.file();
  }

  private static void replace(Path file, String was, String now) throws IOException {
    Files.writeString(file, Files.readString(file).replace(was, now));
  }

  @ParameterizedTest
  @CsvSource({
    "lesson.yaml, Trip, Outing",
    "lesson.yaml, About the gap, Only a comment",
    "lesson.yaml, title: Gap, titel: half typed",
    "ridge.md, Steep, Steeper",
    "ridge.png, pixels, retouched"
  })
  void aChangeToAnyFileOfAFolderIsNoticed(String name, String was, String now) throws IOException {
    DraftFile file = edit(trip, PackFiles.read(trip));
    assertThat(file.isChangedOutside()).isFalse();

    replace(trip.resolve(name), was, now);

    assertThat(file.isChangedOutside()).isTrue();
  }

  @Test
  void soIsOneInsideAZipWhichKeepsItsCommentsToo() throws IOException {
    edit(trip, PackFiles.read(trip));
    Path zip = folder.resolve("trip.lesson");
    DraftFile file = DraftFile.save(draft.pack(), draft.comments(), zip);
    assertThat(file.isChangedOutside()).isFalse();

    try (FileSystem inside = FileSystems.newFileSystem(zip)) {
      assertThat(Files.readString(inside.getPath("lesson.yaml"))).contains("# About the gap");
      replace(inside.getPath("lesson.yaml"), "Trip", "Outing");
    }

    assertThat(file.isChangedOutside()).isTrue();
  }

  @Test
  void soIsOneMadeWhileTheLessonWasOnlyBeingPlayed() throws IOException {
    LessonPack played = PackFiles.read(trip);
    replace(trip.resolve("lesson.yaml"), "Trip", "Outing");

    assertThat(edit(trip, played).isChangedOutside()).isTrue();
  }

  @Test
  void aNewDateAnUnusedFileOrALessonThatHasGoneIsNothingToAskAbout() throws IOException {
    DraftFile file = edit(trip, PackFiles.read(trip));

    Files.setLastModifiedTime(trip.resolve("lesson.yaml"), FileTime.fromMillis(0));
    Files.writeString(trip.resolve("notes.txt"), "Buy chalk");
    assertThat(file.isChangedOutside()).isFalse();

    Files.delete(trip.resolve("lesson.yaml"));
    assertThat(file.isChangedOutside()).isFalse();
  }

  @Test
  void commentsFollowEditsAndUndoAndOutliveACrash() throws IOException {
    DraftFile file = edit(trip, PackFiles.read(trip));
    draft.edit(pack -> LessonEdits.removeStop(pack, 0));
    draft.undo();
    draft.edit(pack -> LessonEdits.moveStop(pack, 0, 1));
    for (String typed : new String[] {"", "Crest"}) {
      draft.edit(
          "title", 0, pack -> LessonEdits.changeStop(pack, 1, stop -> stop.withTitle(typed)));
    }
    try (DraftAutosave draftAutosave = DraftAutosave.in(folder.resolve("drafts"))) {
      draftAutosave.keep(draft.pack(), draft.comments(), Optional.of(file));
    }

    DraftAutosave.Found found = DraftAutosave.find(folder.resolve("drafts")).orElseThrow();
    found.draftAutosave().close();
    assertThat(found.file().orElseThrow().isChangedOutside()).isFalse();
    DraftFile.save(found.pack(), found.comments(), trip);

    assertThat(Files.readString(trip.resolve("lesson.yaml")))
        .containsSubsequence(
            "  # About the gap\n  - title: Gap\n", "  # About the ridge\n  - title: Crest\n");
    assertThat(found.file().orElseThrow().isChangedOutside()).isTrue();
  }

  @Test
  void workThatTheFirstReleaseLeftUnsavedIsFoundAndAsksBeforeItReplaces() throws IOException {
    Path left = folder.resolve("drafts/old");
    PackFiles.save(SlopeLessons.withStops("A"), left);
    Files.writeString(
        left.resolve("draft.properties"), "format=1\nfile=" + trip.toString().replace('\\', '/'));

    DraftAutosave.Found found = DraftAutosave.find(folder.resolve("drafts")).orElseThrow();
    found.draftAutosave().close();

    assertThat(SlopeLessons.titles(found.pack())).containsExactly("A");
    assertThat(found.file().orElseThrow().isChangedOutside()).isTrue();
  }
}
