package org.overlook.web.seat;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class ClassFilesTest {
  private final List<String> made = new ArrayList<>();

  @Test
  void aFileThatAWholeClassAsksForIsMadeOnce() {
    List<Runnable> work = new ArrayList<>();
    ClassFiles files = new ClassFiles(work::add);
    String path = offer(files, "ground");
    CompletableFuture<ServedFile> first = files.fetch(path).orElseThrow();
    CompletableFuture<ServedFile> second = files.fetch(path).orElseThrow();

    work.forEach(Runnable::run);

    assertThat(first.join())
        .isSameAs(second.join())
        .isSameAs(files.fetch(path).orElseThrow().join());
    assertThat(made).containsExactly("ground");
  }

  @Test
  void whatWasUnusedForLongestIsDroppedAndMadeAgain() {
    ClassFiles files = new ClassFiles(Runnable::run, 25_000);

    List.of("a", "b", "a", "c", "a", "b").forEach(key -> files.fetch(offer(files, key)));

    assertThat(made).containsExactly("a", "b", "c", "b");
  }

  @Test
  void aFailureIsNotKept() {
    ClassFiles files = new ClassFiles(Runnable::run);
    String path =
        files.offer(
            "ground",
            "image/png",
            () -> {
              throw new IOException("Not now");
            });

    assertThat(files.fetch(path).orElseThrow()).isCompletedExceptionally();
    assertThat(files.fetch(offer(files, "ground")).orElseThrow()).isCompleted();
  }

  @Test
  void aPathCannotBeWorkedOutFromItsKey() {
    ClassFiles files = new ClassFiles(Runnable::run);
    offer(files, "ground");

    assertThat(files.fetch(offer(new ClassFiles(Runnable::run), "ground"))).isEmpty();
  }

  private String offer(ClassFiles files, String key) {
    return files.offer(
        key,
        "image/png",
        () -> {
          made.add(key);
          return new byte[10_000];
        });
  }
}
