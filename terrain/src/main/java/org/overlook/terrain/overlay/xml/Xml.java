package org.overlook.terrain.overlay.xml;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.input.XmlStreamReader;
import org.apache.commons.lang3.StringUtils;
import org.jsoup.nodes.Entities;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.overlay.OverlayLimits;

/**
 * Reads XML within {@link OverlayLimits}. No DTD is read, and no entity of a file's own is used.
 */
public final class Xml {

  /**
   * Matches a start tag and captures its name. Comments are matched only to skip them; declarations
   * and processing instructions do not match.
   */
  private static final Pattern TAG = Pattern.compile("(?s)<!--.*?(?:-->|\\z)|<(?:\\w++:)?+(\\w++)");

  /** People write HTML in a description, or a balloon's text, without escaping it. */
  private static final Set<String> HTML = Set.of("description", "text");

  private final XMLStreamReader in;
  private final Set<String> ignored;
  private int elements;

  private Xml(XMLStreamReader in, Set<String> ignored) {
    this.in = in;
    this.ignored = ignored;
  }

  /** The name of the root element, even of a damaged file; empty if the file is not XML. */
  public static String rootName(String startOfFile) {
    String start = startOfFile.strip();
    return start.startsWith("<")
        ? TAG.matcher(start)
            .results()
            .map(tag -> tag.group(1))
            .filter(Objects::nonNull)
            .findFirst()
            .orElse("")
        : "";
  }

  /** The root of a file, without the elements whose names are to be ignored. */
  public static XmlElement read(InputFile file, Set<String> ignored) throws IOException {
    OverlayLimits.checkSize(file.size());
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    // Many programs use gx: or xsi: without declaring it, and Google Earth lets them.
    factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
    // Java 24 and later count each &lt; against small limits that are meant for a DTD's entities.
    // With no DTD, no entity can expand, so those limits are turned off. Depth has a limit of our
    // own, with a better message.
    for (String limit :
        List.of("maxGeneralEntitySizeLimit", "totalEntitySizeLimit", "maxElementDepth")) {
      factory.setProperty("jdk.xml." + limit, "0");
    }
    try (Reader text = new BufferedReader(XmlStreamReader.builder().setPath(file.path()).get())) {
      skipBlankStart(text);
      XMLStreamReader in = factory.createXMLStreamReader(text);
      while (!in.isStartElement()) {
        in.next();
      }
      return new Xml(in, ignored).element(1);
    } catch (XMLStreamException e) {
      String where = e.getLocation() == null ? "" : " at line " + e.getLocation().getLineNumber();
      String why = StringUtils.substringAfter(e.getMessage(), "Message: ");
      throw new UnreadableFileException(
          "is damaged or cut short"
              + where
              + ". Save or download it again. "
              + StringUtils.abbreviate(why, 200),
          e);
    }
  }

  /** XML forbids a blank line above its declaration, but pasted files have one. */
  private static void skipBlankStart(Reader text) throws IOException {
    do {
      text.mark(1);
    } while (Character.isWhitespace(text.read()));
    text.reset();
  }

  private XmlElement element(int depth) throws XMLStreamException, UnreadableFileException {
    OverlayLimits.check(depth, OverlayLimits.DEEPEST_NESTING, "levels of nesting");
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
    String name = withoutPrefix(in.getLocalName());
    boolean isHtml = HTML.contains(name);
    Map<String, String> attributes = new HashMap<>();
    for (int i = 0; i < in.getAttributeCount(); i++) {
      attributes.put(withoutPrefix(in.getAttributeLocalName(i)), in.getAttributeValue(i));
    }
    var text = new StringBuilder();
    List<XmlElement> children = new ArrayList<>();
    int before = elements;
    for (int event = in.next(); event != XMLStreamConstants.END_ELEMENT; event = in.next()) {
      if (event == XMLStreamConstants.START_ELEMENT && isHtml) {
        copyMarkup(text);
      } else if (event == XMLStreamConstants.START_ELEMENT) {
        XmlElement child = element(depth + 1);
        if (!ignored.contains(child.name())) {
          children.add(child);
        }
      } else if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
        text.append(in.getTextCharacters(), in.getTextStart(), in.getTextLength());
      }
    }
    elements = ignored.contains(name) ? before : elements + 1;
    OverlayLimits.check(elements, OverlayLimits.MOST_ELEMENTS, "XML elements");
    return new XmlElement(
        name, Map.copyOf(attributes), text.toString().strip(), List.copyOf(children));
  }

  /** Writes the element that has just started, and all that is in it, as HTML. */
  private void copyMarkup(StringBuilder html) throws XMLStreamException {
    for (int depth = 0; ; in.next()) {
      if (in.isStartElement()) {
        depth++;
        html.append('<').append(in.getLocalName());
        for (int i = 0; i < in.getAttributeCount(); i++) {
          html.append(' ').append(in.getAttributeLocalName(i)).append("=\"");
          html.append(Entities.escape(in.getAttributeValue(i))).append('"');
        }
        html.append('>');
      } else if (in.isEndElement()) {
        html.append("</").append(in.getLocalName()).append('>');
        if (--depth == 0) {
          return;
        }
      } else if (in.isCharacters()) {
        html.append(in.getText());
      }
    }
  }

  private static String withoutPrefix(String name) {
    return name.substring(name.indexOf(':') + 1);
  }
}
