package org.overlook.lesson.kml;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.overlook.terrain.overlay.read.HtmlToText;
import org.overlook.terrain.overlay.xml.KmlBalloons;
import org.overlook.terrain.overlay.xml.KmlDocument;
import org.overlook.terrain.overlay.xml.XmlElement;

/** Turns what a KML document says of its features into a stop's Markdown, with their photos. */
final class KmlDescriptions {
  private static final int LONGEST_HTML = 32_000;

  /** While HTML becomes text, a picture is a line that starts with this private character. */
  private static final String PICTURE_MARK = "\ue000";

  private static final Pattern MARKUP =
      Pattern.compile("[\\\\`*_\\[\\]<~|]|&(?=#?\\w+;)|^[#>+=-]|(?<=^\\d{1,9})[.)](?= )");
  private static final Pattern PICTURE_OR_LINK =
      Pattern.compile("(?i)<(img|a|iframe|video|audio|embed|object)\\b");

  private final KmlDocument document;
  private final KmlBalloons balloons;
  private final PackedPhotos photos;
  private final KmlOmissions omissions;

  KmlDescriptions(KmlDocument document, PackedPhotos photos, KmlOmissions omissions) {
    this.document = document;
    this.balloons = new KmlBalloons(document.root());
    this.photos = photos;
    this.omissions = omissions;
  }

  /** Whether a description has pictures, links or media, which plain text would lose. */
  static boolean hasPicturesOrLinks(String html) {
    return PICTURE_OR_LINK.matcher(html).find();
  }

  /**
   * The Markdown for a placemark, a photo overlay or a folder: its snippet, photo, balloon and
   * description.
   */
  String of(XmlElement feature) {
    String name = HtmlToText.plain(feature.textOf("name"));
    String description = feature.textOf("description");
    String balloon = balloons.htmlOf(feature);
    List<String> parts = new ArrayList<>();
    if (feature.name().equals("PhotoOverlay")) {
      parts.add(picture(feature.textOf("Icon", "href")).orElse(""));
    }
    parts.add(markdown(balloon, name));
    if (!balloon.contains(StringUtils.left(description, LONGEST_HTML))) {
      parts.add(markdown(description, name));
    }
    String body = joined(parts);
    // Google Earth lists the extended data of a placemark that has nothing else to say.
    String text = body.isEmpty() ? markdown(dataOf(feature), name) : body;
    String snippet = markdown(KmlBalloons.snippetOf(feature), name);
    return text.contains(snippet.strip()) ? text : joined(List.of(snippet, text));
  }

  /** Joins pieces of Markdown, each of which is empty or ends with a line break. */
  static String joined(List<String> parts) {
    return parts.stream().filter(it -> !it.isEmpty()).collect(Collectors.joining("\n"));
  }

  /** Escapes whatever Markdown would take for markup. */
  static String escaped(String line) {
    return MARKUP.matcher(line).replaceAll("\\\\$0");
  }

  private static String dataOf(XmlElement feature) {
    return KmlBalloons.dataOf(feature).entrySet().stream()
        .filter(it -> !it.getValue().isBlank())
        .map(it -> it.getKey() + ": " + it.getValue())
        .collect(Collectors.joining("\n"));
  }

  /** A paragraph for each line. */
  private String markdown(String html, String name) {
    if (html.length() > LONGEST_HTML) {
      omissions.add("Cut, very long descriptions", name);
    }
    String text = StringUtils.left(html, LONGEST_HTML).replace(PICTURE_MARK, "");
    return joined(
        HtmlToText.plain(hasPicturesOrLinks(text) ? withMediaAsText(text, name) : text)
            .lines()
            .map(this::paragraph)
            .toList());
  }

  private String paragraph(String line) {
    if (line.startsWith(PICTURE_MARK)) {
      return picture(line.substring(1)).orElse("");
    }
    return (line.startsWith("• ") ? "- " + escaped(line.substring(2)) : escaped(line)) + "\n";
  }

  private String withMediaAsText(String html, String name) {
    Document page = Jsoup.parse(html);
    page.outputSettings().prettyPrint(false);
    for (Element link : page.select("a[href]")) {
      String address = link.attr("href");
      if (address.matches("(?is)https?://.*")) {
        link.after(new TextNode(link.text().equals(address) ? "" : " (" + address + ")"));
      } else if (link.select("img").isEmpty()) {
        omissions.add("Kept as words alone, links that are not to the web", address);
      }
    }
    for (Element picture : page.select("img")) {
      picture.replaceWith(new Element("p").text(PICTURE_MARK + picture.attr("src")));
    }
    page.select("iframe,video,audio,embed,object")
        .forEach(it -> omissions.add("Left out, videos, sounds and embedded pages", name));
    return page.outerHtml();
  }

  private Optional<String> picture(String href) {
    return photos.add(document, href).map(path -> "![](" + path + ")\n");
  }
}
