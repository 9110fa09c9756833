package org.overlook.terrain.overlay.read;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** Turns a description, which may be HTML, into plain text. Nothing is fetched or run. */
public final class HtmlToText {
  /**
   * The most characters that are read. It is generous, since ArcGIS wraps a few words in kilobytes
   * of table.
   */
  private static final int LONGEST = 32_000;

  private static final Pattern MARKUP = Pattern.compile("<[a-zA-Z/!]|&#?\\w{1,10};");

  private static final String BLOCKS =
      "p,div,tr,ul,ol,li,dt,dd,h1,h2,h3,h4,h5,h6,hr,table,caption,blockquote,pre,center,figcaption,section";
  private static final String LEVEL = "0123456789+-−–=()";
  private static final String RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾";
  private static final String LOWERED = "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎";

  /** Superscripts that read just as well on the line, and are left there. */
  private static final Pattern ORDINAL_OR_SIGN = Pattern.compile("st|nd|rd|th|e|er|[°®™*†]*");

  private HtmlToText() {}

  public static String plain(String description) {
    String text = StringUtils.left(description, LONGEST);
    if (MARKUP.matcher(text).find()) {
      Document page = Jsoup.parse(StringUtils.normalizeSpace(text));
      page.select("sup").forEach(it -> shift(it, RAISED, "^"));
      page.select("sub").forEach(it -> shift(it, LOWERED, "_"));
      page.select("ul,ol").forEach(HtmlToText::markItems);
      page.select(BLOCKS).forEach(block -> block.prependText("\n").appendText("\n"));
      page.select("td,th").forEach(cell -> cell.appendText(" "));
      text = page.body().wholeText();
    }
    return text.lines()
        .map(StringUtils::normalizeSpace)
        .filter(line -> !line.isEmpty())
        .collect(Collectors.joining("\n"));
  }

  /**
   * Writes a superscript or subscript in Unicode, as 10⁶ or SiO₂; or as x^(0.5) where Unicode lacks
   * the characters.
   */
  private static void shift(Element element, String shifted, String sign) {
    String text = element.text();
    if (!ORDINAL_OR_SIGN.matcher(text).matches()) {
      element.text(
          StringUtils.containsOnly(text, LEVEL)
              ? StringUtils.replaceChars(text, LEVEL, shifted)
              : sign + (text.length() == 1 ? text : "(" + text + ")"));
    }
  }

  private static void markItems(Element list) {
    int number = NumberUtils.toInt(list.attr("start"), 1);
    for (Element item : list.children()) {
      if (item.nameIs("li")) {
        // The bullet or number goes inside an item's first paragraph, to stay on the same line.
        Element first = item.firstElementChild();
        boolean wrapped = first != null && first.is("p,div") && item.ownText().isEmpty();
        (first != null && wrapped ? first : item)
            .prependText(list.nameIs("ol") ? number++ + ". " : "• ");
      }
    }
  }
}
