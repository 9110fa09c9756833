package org.overlook.launcher;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.overlook.lab.report.ResultTable;
import org.overlook.lab.tree.TestObject;
import org.overlook.lab.tree.TreeCondition;
import org.overlook.lab.tree.TreeReport;
import org.overlook.lab.tree.TreeResult;
import org.overlook.lab.tree.TreeRun;
import org.overlook.network.sim.Link;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Runs VOODIE's experiment. */
@Command(
    name = "tree",
    description = "Send an avatar and a ball down subscription trees, as VOODIE did.",
    sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class LabTreeCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(
      names = "--stations",
      split = ",",
      paramLabel = "N",
      defaultValue = "5,10,15,20,27",
      description = "How many stations, with the master's. Default: ${DEFAULT-VALUE}.")
  private Set<Integer> stations;

  @Option(
      names = "--fan-out",
      split = ",",
      paramLabel = "N",
      defaultValue = "1,2,5",
      description = "The most subscribers that a station serves. Default: ${DEFAULT-VALUE}.")
  private Set<Integer> fanOuts;

  @Option(names = "--link", paramLabel = "NAME", description = "lan, wifi or remote. Default: lan.")
  private Link link = Link.LAN;

  @Option(names = "--seed", paramLabel = "N", description = "Another run. Default: 1.")
  private long seed = 1;

  @Option(names = "--each-station", description = "Print a row for each station, not each tree.")
  private boolean eachStation;

  @Mixin private LabOutput output;

  @Override
  public Integer call() throws IOException {
    if (eachStation) {
      report(TreeReport.stations(), treeResult -> treeResult.stations().stream());
    } else {
      report(TreeReport.trees(), treeResult -> Stream.of(treeResult.summary()));
    }
    return 0;
  }

  private <R extends Record> void report(ResultTable<R> table, Function<TreeResult, Stream<R>> rows)
      throws IOException {
    List<TreeCondition> conditions = conditions();
    List<TreeResult> results = new ArrayList<>();
    output.report(
        spec.commandLine(),
        () -> {
          results.addAll(conditions.parallelStream().map(TreeRun::run).toList());
          return results.stream().flatMap(rows).toList();
        },
        table,
        printed -> TreeReport.charts(results));
  }

  private List<TreeCondition> conditions() {
    List<TreeCondition> conditions = new ArrayList<>();
    try {
      for (TestObject object : TestObject.values()) {
        for (int count : stations) {
          fanOuts.forEach(
              fanOut -> conditions.add(new TreeCondition(count, fanOut, object, link, seed)));
        }
      }
    } catch (IllegalArgumentException outOfRange) {
      throw new ParameterException(spec.commandLine(), outOfRange.getMessage());
    }
    return conditions;
  }
}
