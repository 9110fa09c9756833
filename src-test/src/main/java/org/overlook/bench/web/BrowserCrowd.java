package org.overlook.bench.web;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Simulated browsers that join together, follow, and answer a question. They draw nothing. */
final class BrowserCrowd implements AutoCloseable {
  private static final String TRACK_TOPIC = "land/view";

  /**
   * Real browsers make their keys on their own processors. With a thread each, these would take the
   * host's.
   */
  private static final int KEY_MAKERS = 8;

  private record Student(BrowserClient client, AtomicInteger tracks) {}

  private final List<Student> students;

  /**
   * All ask to join without waiting for one another. It returns once each has its seat, the
   * instructor's track, the ground's look and the lesson.
   */
  BrowserCrowd(String address, int size) {
    ExecutorService threads = Executors.newFixedThreadPool(KEY_MAKERS);
    List<CompletableFuture<Student>> asking =
        IntStream.range(0, size)
            .mapToObj(number -> CompletableFuture.supplyAsync(() -> join(address, number), threads))
            .toList();
    threads.shutdown();
    students = asking.stream().map(CompletableFuture::join).toList();
    for (String topic : List.of(TRACK_TOPIC, "land/look", "lesson/receipts")) {
      students.forEach(student -> student.client().await(topic, any -> true));
    }
  }

  /** Has everyone give an answer at once, and waits until each is told that it is safe. */
  void answer(String question, String text) {
    Map<String, Object> answer =
        Map.of(
            "question",
            question,
            "tag",
            "1",
            "text",
            text,
            "points",
            List.of(),
            "heights",
            List.of());
    students.forEach(student -> student.client().send("lesson/answer", answer));
    for (Student student : students) {
      student
          .client()
          .await(
              "lesson/receipts", it -> it.path("answers").path(question).path("kept").asBoolean());
    }
  }

  /** The fewest camera tracks that any browser has had since the last call. */
  int takeFewestTracks() {
    return students.stream().mapToInt(it -> it.tracks().getAndSet(0)).min().orElseThrow();
  }

  long bytesReceived() {
    return students.stream().mapToLong(it -> it.client().bytesReceived()).sum();
  }

  int connected() {
    return (int) students.stream().filter(it -> !it.client().isClosed()).count();
  }

  @Override
  public void close() throws IOException {
    for (Student student : students) {
      student.client().close();
    }
  }

  private static Student join(String address, int number) {
    try {
      BrowserClient client = new BrowserClient(address);
      AtomicInteger tracks = new AtomicInteger();
      client.listen((topic, value) -> tracks.addAndGet(topic.equals(TRACK_TOPIC) ? 1 : 0));
      return new Student(client.join("Browser " + number, ""), tracks);
    } catch (IOException refused) {
      throw new UncheckedIOException(refused);
    }
  }
}
