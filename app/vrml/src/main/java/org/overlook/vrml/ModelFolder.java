package org.overlook.vrml;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** A model's folder: the only place from which its other files are read. */
final class ModelFolder {
  private static final Pattern ESCAPE = Pattern.compile("%\\p{XDigit}{2}");
  private static final int LONGEST_URL = 1000;

  private record Name(Path from, String url) {}

  private final Path root;
  private final ReadBudget budget;
  private final Map<Name, Optional<Path>> found = new HashMap<>();
  private final Map<Path, Map<String, Path>> listings = new HashMap<>();

  /** The root must be a real path, with its links resolved. */
  ModelFolder(Path root, ReadBudget budget) {
    this.root = root;
    this.budget = budget;
  }

  List<Path> filesFound() {
    return found.values().stream().flatMap(Optional::stream).toList();
  }

  /** The first of a node's URLs that names a file in here. */
  Optional<Path> find(NodeInstance nodeInstance) throws IOException {
    for (String url : nodeInstance.strings("url")) {
      Name name = new Name(nodeInstance.folder(), url);
      Optional<Path> file = found.get(name);
      if (file == null) {
        budget.spend(ReadBudget.Limit.NAMES, 1);
        file = url.length() > LONGEST_URL ? Optional.empty() : search(name);
        found.put(name, file);
      }
      if (file.isPresent()) {
        return file;
      }
    }
    return Optional.empty();
  }

  /**
   * Exporters write where a file was on the author's computer, so ever shorter ends of the path are
   * tried, down to the bare name.
   */
  private Optional<Path> search(Name name) throws IOException {
    for (String url : List.of(name.url(), decoded(name.url()))) {
      List<String> steps = List.of(url.strip().split("[/\\\\]+"));
      for (int first = 0; first < steps.size(); first++) {
        Optional<Path> file = follow(name.from(), steps.subList(first, steps.size()));
        if (file.isPresent()) {
          return file;
        }
      }
    }
    return Optional.empty();
  }

  /**
   * Follows a path only through entries that each folder lists, so the URL itself never reaches the
   * file system.
   */
  private Optional<Path> follow(Path from, List<String> steps) throws IOException {
    Path at = from;
    for (String step : steps) {
      Map<String, Path> entries = listing(at);
      Path next = entries.getOrDefault(step, entries.get(folded(step)));
      if (next == null || !Files.exists(next)) {
        return Optional.empty();
      }
      at = next.toRealPath();
      if (!at.startsWith(root)) {
        return Optional.empty();
      }
    }
    return Optional.of(at).filter(Files::isRegularFile);
  }

  private Map<String, Path> listing(Path folder) throws IOException {
    Map<String, Path> entries = listings.get(folder);
    if (entries == null) {
      entries = new HashMap<>();
      if (Files.isDirectory(folder) && Files.isReadable(folder)) {
        entries.putAll(Map.of(".", folder, "..", folder.resolve("..")));
        try (DirectoryStream<Path> all = Files.newDirectoryStream(folder)) {
          for (Path entry : all) {
            entries.put(entry.getFileName().toString(), entry);
            entries.putIfAbsent(folded(entry.getFileName().toString()), entry);
          }
        }
      }
      listings.put(folder, entries);
    }
    return entries;
  }

  /** Windows ignores letter case, and macOS stores accents apart from their letters. */
  private static String folded(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
  }

  private static String decoded(String url) {
    boolean sound = !ESCAPE.matcher(url).replaceAll("").contains("%");
    return sound ? URLDecoder.decode(url.replace("+", "%2B"), StandardCharsets.UTF_8) : url;
  }
}
