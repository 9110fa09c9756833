package org.overlook.launcher;

import picocli.CommandLine.Command;

/** Work on lessons. Alone it is wrong usage: picocli asks for a subcommand. */
@Command(
    name = "lesson",
    description = "Draft, check, pack and convert lessons.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {
      LessonListCommand.class,
      LessonNewCommand.class,
      LessonCheckCommand.class,
      LessonPackCommand.class,
      LessonHomeworkCommand.class,
      LessonImportCommand.class,
      LessonExportCommand.class,
      LessonMarkCommand.class,
      LessonWorksheetCommand.class,
    })
final class LessonCommand {}
