package org.overlook.lesson.format.yaml;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;

/**
 * Rewords the YAML parser's errors, which say what it expected, to say what the author did wrong.
 */
final class SyntaxErrors {
  private static final Pattern NO_BREAK_SPACE = Pattern.compile("(?m)^[ -]*+([\\w-]++:)?\u00a0");

  private SyntaxErrors() {}

  /** Blanks the lines of a Markdown code fence that was copied along with the whole file. */
  static String withoutFence(String text) {
    return text.stripLeading().startsWith("```") ? text.replaceAll("(?m)^```.*", "") : text;
  }

  static YamlValueException explain(MarkedYAMLException failure, String text) {
    String problem = String.valueOf(failure.getProblem());
    String context = String.valueOf(failure.getContext());
    boolean startsEarlier = context.matches(".*(quoted scalar|simple key|flow).*");
    Mark mark = startsEarlier ? failure.getContextMark() : failure.getProblemMark();
    int index = mark == null ? 0 : mark.getLine();
    String line = text.lines().skip(index).findFirst().orElse("");
    Matcher pasted = NO_BREAK_SPACE.matcher(text);
    if (pasted.find()) {
      return new YamlValueException(
          1 + StringUtils.countMatches(text.substring(0, pasted.end()), '\n'),
          "This line has no-break spaces, as text pasted from a web page does. Type them again.");
    }
    return new YamlValueException(index + 1, cause(problem, context, StringUtils.left(line, 300)));
  }

  private static String cause(String problem, String context, String line) {
    if (problem.contains("TAB") || line.matches(" *\t.*")) {
      return "This line has a tab, where YAML allows only spaces. Replace its tabs with spaces.";
    } else if (problem.contains("escape")) {
      return "Inside double quotes, \\ starts an escape. Use single quotes, or / in a file's name.";
    } else if (context.contains("quoted scalar")) {
      return "A quote opens here and never closes.";
    } else if (context.contains("flow")) {
      return "A [ or { opens here and is not closed, or holds a ? or : that needs quotes round it.";
    } else if (context.contains("simple key")) {
      return "This line needs a key, a colon and a space, or else to be indented like the text above.";
    } else if (problem.contains("mapping values") && line.matches(".*: .*:( .*)?")) {
      return "Text with a colon in it needs quotes round it"
          + (line.contains("“") ? ": straight ones, not curly." : ".");
    } else if (line.matches(".*[:-] +([*&@`%]|- |[\"'\\[].*[\"'\\]] *\\S).*")) {
      return "Text that starts with a symbol or a quote needs quotes round the whole of it.";
    }
    return "This line does not fit under the one above. Check the indentation of both, and that a"
        + " space follows each colon and dash ("
        + problem
        + ").";
  }
}
