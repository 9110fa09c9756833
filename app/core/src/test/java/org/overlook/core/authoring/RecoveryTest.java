package org.overlook.core.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.lesson.format.Packs;
import org.overlook.lesson.format.yaml.YamlComments;
import org.overlook.lesson.model.Pack;

class RecoveryTest {
  @TempDir private Path drafts;

  @Test
  void workIsFoundWholeOnceItsProgramHasLetGo() throws IOException {
    Attachment voice = Attachment.narration(new byte[] {1, 2, 3});
    Pack last =
        Edits.changeStop(
            voice.into(Slopes.withStops("A", "B")),
            1,
            it -> it.withNarration(Optional.of(voice.path())));
    Optional<DraftFile> file =
        Optional.of(new DraftFile(drafts.resolve("trip = one.lesson"), "5eed"));
    try (Recovery recovery = Recovery.in(drafts)) {
      recovery.keep(Slopes.withStops("A"), YamlComments.NONE, Optional.empty());
      recovery.keep(last, YamlComments.NONE, file);
      assertThat(Recovery.find(drafts)).isEmpty();
    }

    Recovery.Found found = Recovery.find(drafts).orElseThrow();

    assertThat(found.pack()).isEqualTo(last);
    assertThat(found.file()).isEqualTo(file);
    found.recovery().discard();
    found.recovery().keep(last, YamlComments.NONE, file);
    assertThat(drafts).isEmptyDirectory();
  }

  @Test
  void savedWorkIsNotOfferedButLaterChangesAre() throws IOException {
    for (boolean changedAgain : List.of(false, true)) {
      try (Recovery recovery = Recovery.in(drafts)) {
        recovery.keep(Slopes.withStops("A"), YamlComments.NONE, Optional.empty());
        recovery.forget();
        if (changedAgain) {
          recovery.keep(Slopes.withStops("B"), YamlComments.NONE, Optional.empty());
        }
      }
      Optional<Recovery.Found> found = Recovery.find(drafts);
      found.ifPresent(it -> it.recovery().discard());
      assertThat(drafts).isEmptyDirectory();
      assertThat(found.map(Recovery.Found::pack))
          .isEqualTo(Optional.of(Slopes.withStops("B")).filter(it -> changedAgain));
    }
  }

  @Test
  void aLaterReleasesWorkIsLeftAlone() throws IOException {
    Path later = drafts.resolve("later");
    Packs.save(Slopes.withStops("A"), later);
    Files.writeString(later.resolve("draft.properties"), "format=2");

    assertThat(Recovery.find(drafts)).isEmpty();
    assertThat(later.resolve("lesson.yaml")).exists();
  }
}
