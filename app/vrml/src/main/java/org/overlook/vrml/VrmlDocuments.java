package org.overlook.vrml;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** Opens .wrl files, however they were saved, and parses each once. */
final class VrmlDocuments {
  private static final String CONVERT = " Save it as VRML97 (VRML 2.0), which MeshLab can do.";

  private final ReadBudget budget;
  private final Map<Path, List<VrmlNode>> parsed = new HashMap<>();

  VrmlDocuments(ReadBudget budget) {
    this.budget = budget;
  }

  List<VrmlNode> read(Path file) throws IOException {
    List<VrmlNode> nodes = parsed.get(file);
    if (nodes == null) {
      try (InputStream bytes = Files.newInputStream(file)) {
        nodes =
            read(file.getFileName().toString(), bytes, Objects.requireNonNull(file.getParent()));
      }
      parsed.put(file, nodes);
    }
    return nodes;
  }

  List<VrmlNode> read(String name, InputStream bytes, Path folder) throws IOException {
    byte[] text = unpacked(name, bytes);
    if (startsWith(text, 0xff, 0xfe) || startsWith(text, 0xfe, 0xff)) {
      text = new String(text, StandardCharsets.UTF_16).getBytes(StandardCharsets.UTF_8);
    }
    int start = startsWith(text, 0xef, 0xbb, 0xbf) ? 3 : 0;
    checkHeader(
        name,
        new String(text, start, Math.min(1000, text.length - start), StandardCharsets.ISO_8859_1));
    return VrmlParser.parse(new VrmlNode.Source(folder, new VrmlLexer(name, text, start)), budget);
  }

  private byte[] unpacked(String name, InputStream bytes) throws IOException {
    int enough = (int) budget.left(ReadBudget.Limit.BYTES) + 1;
    byte[] text = bytes.readNBytes(enough);
    if (text.length < enough && startsWith(text, 0x1f, 0x8b)) {
      try (InputStream unpacked = new GZIPInputStream(new ByteArrayInputStream(text))) {
        text = unpacked.readNBytes(enough);
      } catch (EOFException | ZipException broken) {
        throw new VrmlException(
            name + " is compressed, but damaged or cut short. Get the file again.");
      }
    }
    budget.spend(ReadBudget.Limit.BYTES, text.length);
    return text;
  }

  private static void checkHeader(String name, String start) throws VrmlException {
    String header = start.replaceAll("\\s", "").toUpperCase(Locale.ROOT);
    if (header.startsWith("#VRMLV1")) {
      throw new VrmlException(
          name
              + " is VRML 1.0, an older language that Overlook does not read. Convert it to VRML97 (VRML 2.0).");
    } else if (header.startsWith("#X3D") || (header.startsWith("<") && header.contains("X3D"))) {
      throw new VrmlException(name + " is X3D, which Overlook does not read." + CONVERT);
    } else if (header.startsWith("PK")) {
      throw new VrmlException(
          name + " is a zip archive. Unpack it, and choose the .wrl file inside.");
    } else if (!header.startsWith("#VRMLV2")) {
      throw new VrmlException(
          name + " is not a VRML97 model: it does not start with “#VRML V2.0”." + CONVERT);
    }
  }

  private static boolean startsWith(byte[] text, int... mark) {
    return text.length >= mark.length
        && IntStream.range(0, mark.length).allMatch(i -> (text[i] & 255) == mark[i]);
  }
}
