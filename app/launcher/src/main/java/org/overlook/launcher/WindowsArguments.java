package org.overlook.launcher;

import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.IntByReference;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.SystemUtils;

/**
 * Gets the program's arguments from Windows as they were given. Java's launchers pass them through
 * the system's code page, which turns the "ʻ" of Hawaiʻi, or the "Ł" of Łukasz, into another
 * character.
 */
final class WindowsArguments {
  private WindowsArguments() {}

  static String[] restore(String[] passed) {
    if (!SystemUtils.IS_OS_WINDOWS || passed.length == 0) {
      return passed;
    }
    try {
      return choose(commandLine(), passed);
    } catch (LinkageError blocked) {
      // A school may forbid loading the library. Arguments that are in the code page still work.
      Logger.getLogger(WindowsArguments.class.getName())
          .log(Level.INFO, "Cannot read the command line", blocked);
      return passed;
    }
  }

  /** Takes the words after the main class, or in a package after the program's name. */
  static String[] choose(List<String> commandLine, String[] passed) {
    List<String> given =
        commandLine.subList(
            Math.max(0, commandLine.indexOf(Main.class.getName())) + 1, commandLine.size());
    // Java has expanded wildcards such as *.tif, which no file's name on Windows can contain.
    boolean expanded = given.size() != passed.length;
    return expanded
        ? passed
        : IntStream.range(0, passed.length)
            .mapToObj(
                i -> StringUtils.containsAny(given.get(i), '*', '?') ? passed[i] : given.get(i))
            .toArray(String[]::new);
  }

  private static List<String> commandLine() {
    NativeLibrary kernel = NativeLibrary.getInstance("kernel32");
    Pointer line = kernel.getFunction("GetCommandLineW").invokePointer(new Object[0]);
    IntByReference count = new IntByReference();
    Pointer words =
        NativeLibrary.getInstance("shell32")
            .getFunction("CommandLineToArgvW")
            .invokePointer(new Object[] {line, count});
    return List.of(words.getWideStringArray(0, count.getValue()));
  }
}
