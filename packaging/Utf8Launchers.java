import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Makes UTF-8 the code page of the Windows launchers that are named. jpackage's launcher converts
 * its arguments to the code page, and the usual ones have no okina for the Hawaii homework's name.
 * Windows 10 obeys the setting from version 1903.
 */
final class Utf8Launchers {
  private static final String SETTINGS_END = "</asmv3:windowsSettings>";
  private static final String CODE_PAGE =
      "<activeCodePage xmlns=\"http://schemas.microsoft.com/SMI/2019/WindowsSettings\">UTF-8</activeCodePage>";

  /** The description, and the versions of Windows before 10. */
  private static final String UNNEEDED =
      "<description>[^<]*</description>|<supportedOS Id=\"\\{(?!8e0f7a12)[^>]*(/>|></supportedOS>)";

  public static void main(String[] launchers) throws IOException {
    for (String name : launchers) {
      Path launcher = Path.of(name);
      String program = Files.readString(launcher, ISO_8859_1);
      int start = program.indexOf("<assembly ");
      int end = program.indexOf("</assembly>", start);
      // The manifest is edited where it lies, so it must keep its length.
      String manifest =
          program
              .substring(start, end)
              .replaceAll(UNNEEDED, "")
              .replace(SETTINGS_END, CODE_PAGE + SETTINGS_END);
      int spare = end - start - manifest.length();
      if (spare < 0 || !manifest.contains(CODE_PAGE)) {
        throw new IOException("The manifest of " + name + " has no place for a code page.");
      }
      launcher.toFile().setWritable(true);
      Files.writeString(
          launcher,
          program.substring(0, start) + manifest + " ".repeat(spare) + program.substring(end),
          ISO_8859_1);
    }
  }
}
