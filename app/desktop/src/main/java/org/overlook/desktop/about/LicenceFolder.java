package org.overlook.desktop.about;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.overlook.desktop.about.Credits.Credit;
import org.overlook.lesson.catalog.BundledTerrain;

/** A package's licence texts: those in the jars, and those that are kept for jars with none. */
public final class LicenceFolder {
  private static final Pattern LEGAL_FILE =
      Pattern.compile("(?i).*(licen[cs]e|notice|_lic\\.|GPL-|MPL-)[^/]*(?<!\\.class)");

  /** A licence elsewhere in a jar is that of a font or an icon, and not of the library. */
  private static final Pattern OWN_LICENCE = Pattern.compile("(META-INF/.*)?LICENSE[^/]*");

  private static final Pattern COPYLEFT =
      Pattern.compile("GPL|General Public|MPL|Mozilla|EPL|Eclipse Public|CDDL");

  /** A line of index.txt. A name may end in a star. */
  private record IndexLine(String name, List<String> texts, boolean offersSource) {
    static IndexLine parse(String line) {
      String[] cells = line.split(" \\| ", -1);
      return new IndexLine(cells[0], List.of(cells[1].split(" ", -1)), cells.length > 2);
    }

    boolean covers(String part) {
      return name.endsWith("*") ? part.startsWith(name.replace("*", "")) : name.equals(part);
    }
  }

  private final Path folder;
  private final List<IndexLine> index;

  private LicenceFolder(Path folder) throws IOException {
    this.folder = folder;
    this.index =
        Files.readAllLines(folder.resolve("index.txt")).stream()
            .filter(line -> !line.isBlank() && !line.startsWith("#"))
            .map(IndexLine::parse)
            .toList();
  }

  /** Takes the folder of kept texts, the folder to write, and then the folders of jars. */
  public static void main(String[] arguments) throws IOException {
    List<Path> paths = Arrays.stream(arguments).map(Path::of).toList();
    List<String> problems = write(paths.get(0), paths.get(1), paths.subList(2, paths.size()));
    if (!problems.isEmpty()) {
      throw new IOException("Complete packaging/licences/index.txt: " + problems);
    }
  }

  /** Writes the folder, and returns what it lacks. */
  public static List<String> write(Path keptTexts, Path folder, List<Path> jarFolders)
      throws IOException {
    Files.createDirectories(folder);
    for (Path text : files(keptTexts)) {
      Files.copy(text, folder.resolve(text.getFileName()));
    }
    LicenceFolder licences = new LicenceFolder(folder);
    List<String> needingText = new ArrayList<>();
    for (Path jars : jarFolders) {
      for (Path jar : files(jars)) {
        String name = jar.getFileName().toString().replaceFirst("\\.jar$", "");
        if (!licences.extract(jar, name) && !name.startsWith("overlook-")) {
          needingText.add(name);
        }
      }
    }
    Credits.enclosed().forEach(credit -> needingText.add(credit.name()));
    Arrays.stream(BundledTerrain.values()).forEach(terrain -> needingText.add(terrain.id()));
    return licences.problems(needingText);
  }

  /** Copies out a jar's legal files, and returns whether its own licence was among them. */
  private boolean extract(Path jar, String name) throws IOException {
    boolean licensed = false;
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        Path copy = folder.resolve(name).resolve(entry.getName()).normalize();
        if (LEGAL_FILE.matcher(entry.getName()).matches() && copy.startsWith(folder.normalize())) {
          Files.createDirectories(copy.getParent());
          try (InputStream text = zip.getInputStream(entry)) {
            Files.copy(text, copy);
          }
          licensed |= OWN_LICENCE.matcher(entry.getName()).matches();
        }
      }
    }
    return licensed;
  }

  private List<String> problems(List<String> needingText) {
    Stream<Credit> parts =
        Stream.concat(
            Credits.libraries().stream().map(it -> new Credit(it.artifact(), it.licences())),
            Credits.enclosed().stream());
    return Stream.of(
            needingText.stream()
                .filter(name -> lineFor(name).isEmpty())
                .map(name -> name + " has no licence text"),
            index.stream()
                .flatMap(line -> line.texts().stream())
                .filter(text -> !Files.isRegularFile(folder.resolve(text)))
                .map(text -> text + " is missing"),
            parts
                .filter(part -> COPYLEFT.matcher(part.terms()).find())
                .filter(part -> lineFor(part.name()).filter(IndexLine::offersSource).isEmpty())
                .map(part -> part.name() + " needs the address of its source code"))
        .flatMap(problems -> problems)
        .distinct()
        .toList();
  }

  private Optional<IndexLine> lineFor(String part) {
    return index.stream().filter(line -> line.covers(part)).findFirst();
  }

  private static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }
}
