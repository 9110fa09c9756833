package org.overlook.bench.web;

import java.nio.file.Path;
import java.time.Duration;

/** One part of {@link WebBench}. */
interface WebBenchPart {
  /** What a part measured. A record, which becomes the part's object in the JSON. */
  interface Figures {
    boolean meetsTargets();
  }

  /**
   * Measures the part beside its baseline.
   *
   * @param length how long each measurement runs
   * @param folder an empty folder for the part's files
   */
  Figures run(Duration length, Path folder) throws Exception;
}
