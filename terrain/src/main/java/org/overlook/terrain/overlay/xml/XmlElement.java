package org.overlook.terrain.overlay.xml;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An element of an XML file. Names have no prefix, so {@code gx:Tour} is "Tour".
 *
 * @param text its own text, without white space at the ends
 */
public record XmlElement(
    String name, Map<String, String> attributes, String text, List<XmlElement> children) {

  /** An attribute's value; empty if there is none. */
  public String attribute(String attribute) {
    return attributes.getOrDefault(attribute, "");
  }

  public List<XmlElement> children(String childName) {
    return children.stream().filter(child -> child.name.equals(childName)).toList();
  }

  /** The element that is reached by taking the first child of each name in turn. */
  public Optional<XmlElement> child(String... path) {
    Optional<XmlElement> found = Optional.of(this);
    for (String step : path) {
      found =
          found.flatMap(
              parent ->
                  parent.children.stream().filter(child -> child.name.equals(step)).findFirst());
    }
    return found;
  }

  /** The text of {@link #child}; empty if there is none. */
  public String textOf(String... path) {
    return child(path).map(XmlElement::text).orElse("");
  }

  /** Every element of a name at any depth, in the order of the file, but not those within them. */
  public List<XmlElement> descendants(String wanted) {
    List<XmlElement> found = new ArrayList<>();
    collect(wanted, found);
    return found;
  }

  private void collect(String wanted, List<XmlElement> found) {
    for (XmlElement child : children) {
      if (child.name.equals(wanted)) {
        found.add(child);
      } else {
        child.collect(wanted, found);
      }
    }
  }
}
