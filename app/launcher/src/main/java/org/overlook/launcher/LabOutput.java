package org.overlook.launcher;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.overlook.lab.report.ResultChart;
import org.overlook.lab.report.ResultTable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** How an experiment gives its results. */
final class LabOutput {
  /** Runs, and returns a row for each condition. */
  interface Experiment<R> {
    List<R> run() throws IOException;
  }

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  @Option(names = "--csv", description = "Print CSV.")
  private boolean csv;

  @Option(
      names = "--charts",
      paramLabel = "DIR",
      description = "Also write charts into this folder, as PNG.")
  private @Nullable Path folder;

  /**
   * Runs an experiment and prints its results. It checks the options first, so that no long
   * experiment is run in vain.
   */
  <R extends Record> void report(
      CommandLine command,
      Experiment<R> experiment,
      ResultTable<R> table,
      Function<List<R>, List<ResultChart>> charts)
      throws IOException {
    if (json && csv) {
      throw new ParameterException(command, "Choose --json or --csv, not both");
    }
    if (folder != null) {
      prepare(folder);
    }
    List<R> rows = experiment.run();
    PrintWriter out = command.getOut();
    out.print(json ? table.json(rows) : csv ? table.csv(rows) : table.text(rows));
    out.flush();
    if (folder != null) {
      for (ResultChart chart : charts.apply(rows)) {
        command.getErr().println("Wrote " + chart.writeInto(folder));
      }
    }
  }

  private static void prepare(Path folder) throws IOException {
    String error = "Charts cannot be written into " + folder + ". Choose another folder.";
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw new IOException(error, e);
    }
    if (!Files.isWritable(folder)) {
      throw new IOException(error);
    }
  }
}
