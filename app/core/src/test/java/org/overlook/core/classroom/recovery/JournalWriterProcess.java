package org.overlook.core.classroom.recovery;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Semaphore;
import org.overlook.network.ledger.Ledger;

/**
 * A program that saves numbered entries for ever, and prints each number once it is acknowledged.
 */
public final class JournalWriterProcess {
  private JournalWriterProcess() {}

  public static void main(String[] arguments) throws IOException {
    Journal journal = Journal.open(Path.of(arguments[0])).orElseThrow();
    Ledger ledger = new Ledger(journal.recovered(), journal);
    Semaphore saved = new Semaphore(0);
    journal.onFinished(saved::release);
    int first = last(journal.recovered()) + 1;
    for (int number = first; ; number++) {
      String text = Integer.toString(number);
      ledger.putBytes("entry/" + text, text.getBytes(UTF_8));
      ledger.putBytes("bulk", bulk(number));
      ledger.putBytes("last", text.getBytes(UTF_8));
      ledger.whenSaved(nowNanos -> System.out.println(journal.error().orElse(text)));
      ledger.endTurn(0);
      // The next turn is made while this one is being written.
      while (journal.finished() < number - first) {
        saved.acquireUninterruptibly();
      }
    }
  }

  static int last(Map<String, byte[]> entries) {
    return Integer.parseInt(new String(entries.getOrDefault("last", new byte[] {'0'}), UTF_8));
  }

  /** Large enough that a kill can land inside a write, and that the file is often rewritten. */
  static byte[] bulk(int number) {
    byte[] bytes = new byte[30_000];
    new Random(number).nextBytes(bytes);
    return bytes;
  }
}
