package org.overlook.launcher;

import picocli.CommandLine.Command;

/** The experiments. Alone it is wrong usage: picocli asks for a subcommand. */
@Command(
    name = "lab",
    description = "Run the experiments of the papers that Overlook builds on.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {LabSyncCommand.class, LabTreeCommand.class, LabWindowCommand.class})
final class LabCommand {}
