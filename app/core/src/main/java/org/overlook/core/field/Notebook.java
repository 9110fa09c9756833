package org.overlook.core.field;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.overlook.terrain.files.AtomicFile;

/** A person's field notes: a file for each, with its snapshot inside. */
public final class Notebook {
  public static final int LONGEST_TEXT = 20_000;

  private static final int VERSION = 1;
  private static final JsonMapper JSON =
      JsonMapper.builder()
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .defaultSetterInfo(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY))
          .build();

  /**
   * A note, as it is stored.
   *
   * @param time an ISO date and time, with its offset
   * @param figures what was being measured
   * @param jpeg in Base64
   */
  public record Note(
      int version,
      String time,
      String terrain,
      String place,
      String figures,
      String text,
      String jpeg) {
    public static Note of(
        OffsetDateTime time,
        String terrain,
        String place,
        String figures,
        String text,
        byte[] jpeg) {
      return new Note(
          VERSION,
          time.toString(),
          terrain,
          place,
          figures,
          text,
          Base64.getEncoder().encodeToString(jpeg));
    }

    public byte[] picture() {
      return Base64.getDecoder().decode(jpeg);
    }

    public String heading() {
      return Stream.of(
              terrain, place, time.substring(0, Math.min(16, time.length())).replace('T', ' '))
          .filter(it -> !it.isEmpty())
          .collect(Collectors.joining(" · "));
    }
  }

  /** What was read, oldest first, and the files that could not be. */
  public record Pages(SortedMap<Path, Note> notes, List<Path> unreadable) {}

  private final Path folder;

  public Notebook(Path folder) {
    this.folder = folder;
  }

  public void add(Note note) throws IOException {
    Files.createDirectories(folder);
    String name =
        OffsetDateTime.parse(note.time()).toInstant().toEpochMilli()
            + "-"
            + UUID.randomUUID()
            + ".json";
    AtomicFile.write(folder.resolve(name), JSON.writeValueAsBytes(note));
  }

  public Pages read() throws IOException {
    Pages pages = new Pages(new TreeMap<>(), new ArrayList<>());
    if (Files.isDirectory(folder)) {
      try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.json")) {
        for (Path file : files) {
          try {
            Note note = JSON.readValue(file.toFile(), Note.class);
            if (note.picture().length > 0) {
              pages.notes().put(file, note);
              continue;
            }
            pages.unreadable().add(file);
          } catch (IOException | IllegalArgumentException damaged) {
            pages.unreadable().add(file);
          }
        }
      }
    }
    return pages;
  }

  /** One web page, with the pictures inside it. It runs nothing and fetches nothing. */
  public static String toHtml(String title, Collection<Note> notes) {
    StringBuilder page =
        new StringBuilder(
            """
        <!doctype html>
        <meta charset="utf-8">
        <title>%1$s</title>
        <style>
        body { font: 16px/1.5 sans-serif; max-width: 46em; margin: 2em auto; padding: 0 1em }
        section { break-inside: avoid; margin-bottom: 2.5em } img { width: 100%% }
        h2 { font-size: 1em } p { white-space: pre-wrap } .figures { color: #555 }
        </style>
        <h1>%1$s</h1>
        """
                .formatted(escapeHtml(title)));
    for (Note note : notes) {
      page.append(
          """
          <section><h2>%s</h2><img alt="" src="data:image/jpeg;base64,%s">
          <p class="figures">%s</p><p>%s</p></section>
          """
              .formatted(
                  escapeHtml(note.heading()),
                  escapeHtml(note.jpeg()),
                  escapeHtml(note.figures()),
                  escapeHtml(note.text())));
    }
    return page.toString();
  }

  private static String escapeHtml(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replace("'", "&#39;");
  }
}
