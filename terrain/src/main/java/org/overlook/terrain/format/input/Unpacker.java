package org.overlook.terrain.format.input;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.UnsupportedZipFeatureException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.InputStreamStatistics;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a file, a folder or an archive into plain files. Unpacked files get generated names in a
 * temporary folder, which {@link #close} deletes.
 */
public final class Unpacker implements Closeable {
  private static final int BUFFER_BYTES = 1 << 16;
  private static final long NO_CHECKSUM = -1;

  private final Runnable checkCancelled;

  private @Nullable Path scratch;
  private long packedBytes;
  private long unpackedBytes;
  private int entries;

  public Unpacker(Runnable checkCancelled) {
    this.checkCancelled = checkCancelled;
  }

  /** The files that a path holds, in order of name: itself, unless it is a folder or an archive. */
  public List<InputFile> contents(Path path) throws IOException {
    boolean isFolder = Files.isDirectory(path);
    if (!isFolder && Files.exists(path) && !Files.isRegularFile(path)) {
      throw new UnreadableFileException("is not an ordinary file. Save it to disk first.");
    }
    Path folder = isFolder ? path : Objects.requireNonNull(path.toAbsolutePath().getParent());
    FolderListing listing = FolderListing.of(folder, "");
    return expandAll(isFolder ? listing.files().values() : List.of(path), listing);
  }

  /** As {@link #contents}, for all of a folder's subfolders except hidden ones and links. */
  public List<InputFile> contentsBelow(Path top) throws IOException {
    List<InputFile> found = new ArrayList<>();
    addBelow(top, "", found);
    return found;
  }

  private void addBelow(Path folder, String name, List<InputFile> found) throws IOException {
    try (Stream<Path> inside = Files.list(folder)) {
      for (Path next :
          inside
              .filter(
                  it -> Files.isDirectory(it, LinkOption.NOFOLLOW_LINKS) && Files.isReadable(it))
              .sorted()
              .toList()) {
        if (!String.valueOf(next.getFileName()).matches("\\..*|__MACOSX")) {
          countEntry();
          FolderListing listing = FolderListing.of(next, name + next.getFileName() + "/");
          found.addAll(expandAll(listing.files().values(), listing));
          addBelow(next, listing.name(), found);
        }
      }
    }
  }

  private List<InputFile> expandAll(Collection<Path> files, FolderListing folder)
      throws IOException {
    List<InputFile> found = new ArrayList<>();
    for (Path file : files) {
      countEntry();
      packedBytes += Files.size(file);
      expand(
          new InputFile(String.valueOf(file.getFileName()), Optional.empty(), file, folder),
          0,
          found);
    }
    return found;
  }

  private void expand(InputFile file, int depth, List<InputFile> found) throws IOException {
    byte[] start = file.start();
    String signature = new String(start, StandardCharsets.ISO_8859_1);
    boolean gzip = signature.startsWith("\u001f\u008b\b");
    boolean zip = signature.startsWith("PK\3\4") || signature.startsWith("PK\5\6");
    if (!gzip && !zip && !TarArchiveInputStream.matches(start, start.length)) {
      found.add(file);
      return;
    }
    if (depth == InputLimits.DEEPEST_NESTING) {
      throw new UnreadableFileException(
          "holds archives more than " + depth + " deep. Unpack it first.");
    }
    List<InputFile> members;
    try {
      members = gzip ? List.of(gunzip(file)) : members(file, zip ? unzip(file) : untar(file));
    } catch (UnreadableFileException | CancellationException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      throw new UnreadableFileException(
          "cannot be unpacked. The download was probably cut short or damaged: get the file again.",
          e);
    }
    for (InputFile member : members) {
      expand(member, depth + 1, found);
    }
  }

  private InputFile gunzip(InputFile file) throws IOException {
    try (var packed = BoundedInputStream.builder().setPath(file.path()).get();
        InputStream in = new GZIPInputStream(packed, BUFFER_BYTES)) {
      // A gzip does not say how large it will be, so the limit applies to how much it has expanded
      // so far.
      String name = file.name().replaceFirst("(?i)\\.gz$", "");
      return new InputFile(
          name, outermost(file), save(in, packed::getCount, NO_CHECKSUM), file.folder());
    }
  }

  private Map<String, Path> unzip(InputFile file) throws IOException {
    Map<String, Path> saved = new TreeMap<>();
    try (ZipFile zip = ZipFile.builder().setPath(file.path()).get()) {
      List<ZipArchiveEntry> all = Collections.list(zip.getEntries());
      checkUnpacked(
          unpackedBytes + all.stream().mapToDouble(ZipArchiveEntry::getSize).sum(), packedBytes);
      for (ZipArchiveEntry entry : all) {
        countEntry();
        if (entry.getGeneralPurposeBit().usesEncryption()) {
          throw new UnreadableFileException("is locked with a password. Unpack it first.");
        }
        if (!entry.isDirectory()) {
          try (InputStream in = zip.getInputStream(entry)) {
            saved.put(
                entry.getName(),
                save(in, ((InputStreamStatistics) in)::getCompressedCount, entry.getCrc()));
          } catch (NoClassDefFoundError | UnsupportedZipFeatureException e) {
            throw new UnreadableFileException(
                "is compressed in an unusual way. Unpack it first.", e);
          }
        }
      }
    }
    return saved;
  }

  private Map<String, Path> untar(InputFile file) throws IOException {
    Map<String, Path> saved = new TreeMap<>();
    try (var tar = new TarArchiveInputStream(Files.newInputStream(file.path()))) {
      for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        countEntry();
        if (entry.isFile()) {
          saved.put(entry.getName(), save(tar, () -> packedBytes, NO_CHECKSUM));
        }
      }
    }
    return saved;
  }

  private List<InputFile> members(InputFile archive, Map<String, Path> saved) {
    Map<String, Map<String, Path>> folders = new HashMap<>();
    List<InputFile> members = new ArrayList<>();
    saved.forEach(
        (entry, path) -> {
          int nameStart = entry.replace('\\', '/').lastIndexOf('/') + 1;
          String name = entry.substring(nameStart);
          Map<String, Path> folder =
              folders.computeIfAbsent(entry.substring(0, nameStart), unused -> new TreeMap<>());
          folder.put(name, path);
          String inside =
              archive.folder().name()
                  + (archive.archive().isPresent() ? archive.name() + "/" : "")
                  + entry.substring(0, nameStart).replace('\\', '/');
          members.add(
              new InputFile(
                  name, outermost(archive), path, new FolderListing(inside, () -> folder)));
        });
    return members;
  }

  private static Optional<String> outermost(InputFile archive) {
    return archive.archive().or(() -> Optional.of(archive.name()));
  }

  private Path save(InputStream in, LongSupplier consumed, long expectedCrc) throws IOException {
    if (scratch == null) {
      scratch = Files.createTempDirectory("overlook-unpacked");
    }
    Path file = Files.createTempFile(scratch, "", "");
    long before = unpackedBytes;
    var crc = new CRC32();
    byte[] buffer = new byte[BUFFER_BYTES];
    try (OutputStream out = Files.newOutputStream(file)) {
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        checkCancelled.run();
        unpackedBytes += count;
        checkUnpacked((double) unpackedBytes, packedBytes);
        checkUnpacked((double) (unpackedBytes - before), consumed.getAsLong());
        crc.update(buffer, 0, count);
        write(out, buffer, count);
      }
    }
    if (expectedCrc != NO_CHECKSUM && expectedCrc != crc.getValue()) {
      throw UnreadableFileException.damaged("a file in it fails its checksum");
    }
    return file;
  }

  private static void write(OutputStream out, byte[] buffer, int count)
      throws UnreadableFileException {
    try {
      out.write(buffer, 0, count);
    } catch (IOException e) {
      throw new UnreadableFileException(
          "cannot be unpacked: the disk may be full (" + e.getMessage() + ").", e);
    }
  }

  private static void checkUnpacked(double bytes, long fromBytes) throws UnreadableFileException {
    long byExpansion =
        Math.max(InputLimits.FREELY_UNPACKED_BYTES, fromBytes * InputLimits.MOST_EXPANSION);
    long limit = Math.min(InputLimits.MOST_UNPACKED_BYTES, byExpansion);
    if (bytes > limit) {
      throw new UnreadableFileException(
          "unpacks to more than "
              + (limit >> 20)
              + " MB, the limit for an archive so tightly packed. If you trust it, unpack it yourself and"
              + " open the elevation file inside.");
    }
  }

  private void countEntry() throws UnreadableFileException {
    if (++entries > InputLimits.MOST_FILES) {
      throw new UnreadableFileException(
          "holds more than "
              + InputLimits.MOST_FILES
              + " files. Open only the elevation files in it.");
    }
  }

  @Override
  public void close() {
    if (scratch != null) {
      FileUtils.deleteQuietly(scratch.toFile());
    }
  }
}
