package org.overlook.terrain.overlay.xml;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.overlay.OverlayLimits;

/** A KML file, and the pictures that came with it: in its KMZ, or in its folder. */
public final class KmlDocument {
  private static final Pattern WEB = Pattern.compile("(?is)(https?:|ftp:|data:|//).*");

  private final InputFile file;
  private final String folder;
  private final XmlElement root;
  private final Map<String, InputFile> packed;

  private KmlDocument(
      InputFile file, String folder, XmlElement root, Map<String, InputFile> packed) {
    this.file = file;
    this.folder = folder;
    this.root = root;
    this.packed = packed;
  }

  /**
   * The KML documents among unpacked files. Their pictures can be read until the unpacker is
   * closed.
   */
  public static List<KmlDocument> among(List<InputFile> files) throws IOException {
    // Google Earth on Windows ignores the case of a name.
    Map<String, InputFile> packed = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    files.forEach(file -> packed.put(file.fullName(), file));
    List<KmlDocument> documents = new ArrayList<>();
    long bytes = 0;
    for (InputFile file : files) {
      if (Kml.isKml(file.text(OverlayLimits.START_CHARACTERS))) {
        bytes += file.size();
        OverlayLimits.checkSize(bytes);
        String folder = file.folder().name();
        documents.add(new KmlDocument(file, folder, Kml.read(file), packed));
      }
    }
    return documents;
  }

  /** The kml element. */
  public XmlElement root() {
    return root;
  }

  /** The file that an address names. Nothing is fetched, or taken from outside the folder. */
  public Optional<InputFile> linked(String href) throws IOException {
    for (String path : pathsOf(href)) {
      Optional<InputFile> found = file.archive().isPresent() ? inArchive(path) : onDisk(path);
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  /**
   * The paths from a document's folder that an address may mean, the likeliest first. Google Earth
   * writes a picture's full path on its author's computer, so its name alone is tried too.
   */
  public static List<String> pathsOf(String href) {
    String path = href.strip().replace('\\', '/');
    if (WEB.matcher(path).matches()) {
      return List.of();
    }
    String decoded = decoded(path);
    return Stream.of(path, decoded, decoded.substring(decoded.lastIndexOf('/') + 1))
        .filter(it -> !it.isEmpty() && it.indexOf('\0') < 0)
        .distinct()
        .toList();
  }

  private static String decoded(String path) {
    try {
      return URLDecoder.decode(path.replace("+", "%2B"), StandardCharsets.UTF_8);
    } catch (IllegalArgumentException notEncoded) {
      return path;
    }
  }

  private Optional<InputFile> inArchive(String path) {
    return Stream.of(folder + path, path)
        .map(it -> FilenameUtils.normalize(it, true))
        .filter(Objects::nonNull)
        .map(packed::get)
        .filter(Objects::nonNull)
        .findFirst();
  }

  private Optional<InputFile> onDisk(String path) throws IOException {
    Path home = Objects.requireNonNull(file.path().toRealPath().getParent());
    try {
      Path found = home.resolve(path).normalize();
      return found.startsWith(home)
              && Files.isRegularFile(found)
              && found.toRealPath().startsWith(home)
          ? Optional.of(InputFile.of(found))
          : Optional.empty();
    } catch (InvalidPathException notOnThisSystem) {
      return Optional.empty();
    }
  }
}
