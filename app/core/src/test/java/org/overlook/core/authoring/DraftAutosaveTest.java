package org.overlook.core.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.lesson.format.PackFiles;
import org.overlook.lesson.format.yaml.YamlComments;
import org.overlook.lesson.model.LessonPack;

class DraftAutosaveTest {
  @TempDir private Path drafts;

  @Test
  void workIsFoundWholeOnceItsProgramHasLetGo() throws IOException {
    Attachment voice = Attachment.narration(new byte[] {1, 2, 3});
    LessonPack last =
        LessonEdits.changeStop(
            voice.into(SlopeLessons.withStops("A", "B")),
            1,
            it -> it.withNarration(Optional.of(voice.path())));
    Optional<DraftFile> file =
        Optional.of(new DraftFile(drafts.resolve("trip = one.lesson"), "5eed"));
    try (DraftAutosave draftAutosave = DraftAutosave.in(drafts)) {
      draftAutosave.keep(SlopeLessons.withStops("A"), YamlComments.NONE, Optional.empty());
      draftAutosave.keep(last, YamlComments.NONE, file);
      assertThat(DraftAutosave.find(drafts)).isEmpty();
    }

    DraftAutosave.Found found = DraftAutosave.find(drafts).orElseThrow();

    assertThat(found.pack()).isEqualTo(last);
    assertThat(found.file()).isEqualTo(file);
    found.draftAutosave().discard();
    found.draftAutosave().keep(last, YamlComments.NONE, file);
    assertThat(drafts).isEmptyDirectory();
  }

  @Test
  void savedWorkIsNotOfferedButLaterChangesAre() throws IOException {
    for (boolean changedAgain : List.of(false, true)) {
      try (DraftAutosave draftAutosave = DraftAutosave.in(drafts)) {
        draftAutosave.keep(SlopeLessons.withStops("A"), YamlComments.NONE, Optional.empty());
        draftAutosave.forget();
        if (changedAgain) {
          draftAutosave.keep(SlopeLessons.withStops("B"), YamlComments.NONE, Optional.empty());
        }
      }
      Optional<DraftAutosave.Found> found = DraftAutosave.find(drafts);
      found.ifPresent(it -> it.draftAutosave().discard());
      assertThat(drafts).isEmptyDirectory();
      assertThat(found.map(DraftAutosave.Found::pack))
          .isEqualTo(Optional.of(SlopeLessons.withStops("B")).filter(it -> changedAgain));
    }
  }

  @Test
  void aLaterReleasesWorkIsLeftAlone() throws IOException {
    Path later = drafts.resolve("later");
    PackFiles.save(SlopeLessons.withStops("A"), later);
    Files.writeString(later.resolve("draft.properties"), "format=2");

    assertThat(DraftAutosave.find(drafts)).isEmpty();
    assertThat(later.resolve("lesson.yaml")).exists();
  }
}
