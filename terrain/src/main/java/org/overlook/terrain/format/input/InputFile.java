package org.overlook.terrain.format.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;

/**
 * A file to read, as it lies on disk or unpacked from an archive.
 *
 * @param name its own name, without folders
 * @param archive the name of the outermost archive that it came from, if any
 * @param folder where the files beside it are, by name
 */
public record InputFile(String name, Optional<String> archive, Path path, Folder folder) {
  private static final int START_BYTES = 4096;

  /** The files of one folder. */
  public interface Folder {
    Map<String, Path> files() throws IOException;

    /** Its path inside the archive or folder that was given, with a slash at the end; or empty. */
    default String name() {
      return "";
    }
  }

  /** Wraps a file on disk. An archive is not unpacked. */
  public static InputFile of(Path file) {
    Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
    return new InputFile(
        String.valueOf(file.getFileName()), Optional.empty(), file, FolderListing.of(folder, ""));
  }

  /** What to call it in a message. */
  public String label() {
    return archive.map(outer -> name + " in " + outer).orElse(name);
  }

  /** Its path inside the archive or folder that was given, with forward slashes. */
  public String fullName() {
    return folder.name() + name;
  }

  public String stem() {
    int dot = name.lastIndexOf('.');
    return dot < 0 ? name : name.substring(0, dot);
  }

  /** In lower case, without the dot. */
  public String extension() {
    return name.substring(Math.min(name.length(), stem().length() + 1)).toLowerCase(Locale.ROOT);
  }

  public long size() throws IOException {
    return Files.size(path);
  }

  /** Enough of the start to tell the format by. */
  public byte[] start() throws IOException {
    try (InputStream in = Files.newInputStream(path)) {
      return in.readNBytes(START_BYTES);
    }
  }

  /** The file beside this one with the same stem and one of these extensions, in any case. */
  public Optional<InputFile> companion(String... extensions) throws IOException {
    Map<String, Path> files = folder.files();
    for (String extension : extensions) {
      List<String> wanted = List.of(stem() + "." + extension, name + "." + extension);
      Optional<InputFile> found =
          files.entrySet().stream()
              .filter(file -> wanted.stream().anyMatch(file.getKey()::equalsIgnoreCase))
              .map(file -> new InputFile(file.getKey(), archive, file.getValue(), folder))
              .findFirst();
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  public Reader reader() throws IOException {
    var in =
        BOMInputStream.builder()
            .setPath(path)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    return new InputStreamReader(in, Objects.requireNonNullElse(in.getBOMCharsetName(), "UTF-8"));
  }

  /** The first characters of a text file. */
  public String text(int mostCharacters) throws IOException {
    try (Reader in = reader()) {
      char[] text = new char[(int) Math.min(mostCharacters, size())];
      return new String(text, 0, IOUtils.read(in, text));
    }
  }

  /** The text of a small companion, such as a .hdr or a .prj. */
  public String text() throws IOException {
    return text(InputLimits.MOST_COMPANION_BYTES);
  }
}
