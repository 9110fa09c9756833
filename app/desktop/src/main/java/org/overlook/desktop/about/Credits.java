package org.overlook.desktop.about;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.overlook.lesson.catalog.BundledLessons;
import org.overlook.lesson.catalog.BundledTerrain;

/**
 * Lists the data and libraries that ship in Overlook, with their licences, for the About sheet and
 * the packaged notice.
 */
public final class Credits {
  /** One credited work. {@code terms} is a licence's name, or a sentence of credit. */
  public record Credit(String name, String terms) {}

  /** One library. {@code artifact} is the name of its jar. */
  public record Library(String artifact, String version, String licences) {
    public Credit credit() {
      return new Credit(artifact + " " + version, licences);
    }
  }

  private Credits() {}

  /** Writes the package's notice to the file that is named. */
  public static void main(String[] arguments) throws IOException {
    Files.writeString(Path.of(arguments[0]), notice());
  }

  /** The product's name, with its version when run from a built jar. */
  public static String product() {
    String version = Credits.class.getPackage().getImplementationVersion();
    return version == null ? "Overlook" : "Overlook " + version;
  }

  public static List<Credit> data() {
    return Stream.concat(
            Arrays.stream(BundledTerrain.values()).map(it -> new Credit(it.title(), it.credit())),
            BundledLessons.all().stream()
                .map(it -> it.pack().lesson())
                .filter(it -> !it.credits().isBlank())
                .map(it -> new Credit(it.title(), it.credits().strip())))
        .toList();
  }

  /**
   * The libraries, with the licences that their poms state. Maven's profile "libraries" writes the
   * list.
   */
  public static List<Library> libraries() {
    return rows("libraries.txt").map(row -> new Library(row[0], row[1], row[2])).toList();
  }

  /**
   * What ships but is in none of our poms: the Java runtime, and code inside the libraries' jars.
   */
  public static List<Credit> enclosed() {
    return rows("enclosed.txt").map(row -> new Credit(row[0], row[1])).toList();
  }

  /** All of it as plain text, for a package that has a {@link LicenceFolder} beside it. */
  public static String notice() {
    return String.join(
        "\n\n",
        product() + ", under the Apache License 2.0",
        section("Data", data()),
        section("Libraries", libraries().stream().map(Library::credit).toList()),
        section("Also included", enclosed()),
        "The full licences, and an offer of source code, begin at licences/index.txt.\n");
  }

  private static String section(String title, List<Credit> credits) {
    return credits.stream()
        .map(it -> "\n  " + it.name() + ": " + it.terms())
        .collect(Collectors.joining("", title, ""));
  }

  private static Stream<String[]> rows(String name) {
    return text(Credits.class.getResource(name))
        .lines()
        .filter(line -> !line.startsWith("#"))
        .map(line -> line.split(" \\| ", -1));
  }

  private static String text(@Nullable URL resource) {
    try {
      return IOUtils.toString(Objects.requireNonNull(resource), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
