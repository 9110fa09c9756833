package org.overlook.launcher;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.overlook.core.world.flight.Airspace;
import org.overlook.core.world.flight.TestFlight;
import org.overlook.lab.sync.SyncCondition;
import org.overlook.lab.sync.SyncExperiment;
import org.overlook.lab.sync.SyncMethod;
import org.overlook.lab.sync.SyncReport;
import org.overlook.lab.sync.SyncResult;
import org.overlook.lesson.catalog.BundledTerrain;
import org.overlook.network.sim.Link;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Runs Whiskey's experiment. */
@Command(
    name = "sync",
    description = "Compare Whiskey's four ways of keeping a client in step with Overlook's own.",
    sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class LabSyncCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(
      names = "--method",
      split = ",",
      paramLabel = "NAME",
      description = "Only these of ${COMPLETION-CANDIDATES}.")
  private Set<SyncMethod> methods = EnumSet.allOf(SyncMethod.class);

  @Option(
      names = "--link",
      split = ",",
      paramLabel = "NAME",
      description = "Only these of lan, wifi, remote.")
  private Set<Link> links = EnumSet.of(Link.LAN, Link.WIFI, Link.REMOTE);

  @Option(
      names = "--flight",
      split = ",",
      paramLabel = "NAME",
      description = "Only these of circle, wander.")
  private Set<TestFlight.Kind> flights = EnumSet.allOf(TestFlight.Kind.class);

  @Option(
      names = "--interval",
      split = ",",
      paramLabel = "N",
      description = "Frames between resyncs. Default: 5,20,100.")
  private Set<Integer> intervals = new LinkedHashSet<>(SyncCondition.RESYNC_INTERVALS);

  @Option(
      names = "--runs",
      paramLabel = "N",
      description = "Runs of each condition. Default: ${DEFAULT-VALUE}.")
  private int runs = SyncExperiment.RUNS;

  @Option(
      names = "--fps",
      paramLabel = "N",
      description = "Frames a second that the server draws and sends. Default: ${DEFAULT-VALUE}.")
  private int serverFps = SyncCondition.SERVER_FPS;

  @Option(
      names = "--client-fps",
      paramLabel = "N",
      description = "Frames a second that the client draws. Default: ${DEFAULT-VALUE}.")
  private int clientFps = SyncCondition.CLIENT_FPS;

  @Option(
      names = "--live",
      description = "Use real loopback sockets and threads, in real time, not virtual time.")
  private boolean live;

  @Mixin private LabOutput output;

  @Override
  public Integer call() throws IOException {
    SyncExperiment experiment = experiment();
    output.report(
        spec.commandLine(), () -> run(experiment), SyncReport.table(), SyncReport::charts);
    return 0;
  }

  private List<SyncResult> run(SyncExperiment experiment) throws IOException {
    Airspace airspace = new Airspace(BundledTerrain.JACKSBORO_FAULT.load());
    if (!live) {
      return experiment.simulate(airspace);
    }
    long seconds = experiment.liveDuration().toSeconds();
    PrintWriter err = spec.commandLine().getErr();
    err.println(
        "Running in real time, for about "
            + (seconds < 120
                ? seconds + " s."
                : seconds / 60 + " minutes. Fewer --runs take less."));
    err.flush();
    return experiment.runLive(airspace);
  }

  private SyncExperiment experiment() {
    try {
      List<SyncCondition> conditions = new ArrayList<>();
      for (TestFlight.Kind flight : flights) {
        for (Link link : links) {
          for (SyncMethod method : methods) {
            intervals.forEach(
                interval ->
                    conditions.add(
                        new SyncCondition(method, interval, link, flight, serverFps, clientFps)));
          }
        }
      }
      return new SyncExperiment(conditions, runs);
    } catch (IllegalArgumentException outOfRange) {
      throw new ParameterException(spec.commandLine(), outOfRange.getMessage());
    }
  }
}
