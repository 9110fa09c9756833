package org.overlook.lesson.format.yaml;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.overlook.lesson.format.yaml.YamlOutline.Comment;
import org.overlook.lesson.format.yaml.YamlOutline.Entry;
import org.overlook.lesson.model.LessonPack;

/**
 * The comments of a lesson.yaml, each tied to the key or list item that it is about. They are no
 * part of a {@link LessonPack}, so nothing that is made for students can hold them.
 */
public final class YamlComments {
  public static final YamlComments NONE = new YamlComments(List.of());

  private enum Side {
    ABOVE,
    BESIDE,
    BELOW
  }

  /** A comment and its place. An empty path means the whole file. */
  private record Note(List<String> path, Side side, String text) {}

  private final List<Note> notes;

  private YamlComments(List<Note> notes) {
    this.notes = notes;
  }

  /** Takes a lesson.yaml that has no problems, and the pack that was read from it. */
  public static YamlComments read(byte[] yaml, LessonPack pack) {
    String text = SyntaxErrors.withoutFence(LessonFile.decode(yaml, LessonFile.NAME, 1));
    var outline = new YamlOutline(text.replaceAll("\\r\\n?", "\n"));
    List<Note> notes = new ArrayList<>();
    List<Entry> entries = outline.entries();
    int passed = 0;
    for (Comment comment : outline.comments()) {
      while (passed < entries.size() && entries.get(passed).line() <= comment.line()) {
        passed++;
      }
      notes.add(
          tie(comment, entries.subList(0, passed), entries.stream().skip(passed).findFirst()));
    }
    // This turns the paths of what was typed into those of what will be written.
    return new YamlComments(notes).following(pack, pack);
  }

  /**
   * The same comments after an edit. Those of a stop or a question move with it, and go when it is
   * deleted.
   */
  public YamlComments following(LessonPack before, LessonPack after) {
    if (notes.isEmpty()) {
      return this;
    }
    var moves = new PathMoves(before, after);
    return new YamlComments(
        notes.stream()
            .flatMap(
                it ->
                    moves.follow(it.path()).map(to -> new Note(to, it.side(), it.text())).stream())
            .toList());
  }

  /** Adds the comments to what {@link LessonFile#write} gave. */
  public byte[] addTo(byte[] yaml) {
    if (notes.isEmpty()) {
      return yaml;
    }
    String text = new String(yaml, StandardCharsets.UTF_8);
    var outline = new YamlOutline(text);
    List<String> lines = text.lines().toList();
    Map<List<String>, Entry> entries = new HashMap<>();
    entries.put(List.of(), new Entry(List.of(), 0, 0, lines.size() - 1));
    outline.entries().forEach(it -> entries.put(it.path(), it));
    List<StringBuilder> above = Stream.generate(StringBuilder::new).limit(lines.size()).toList();
    List<StringBuilder> beside = lines.stream().map(StringBuilder::new).toList();
    List<StringBuilder> below = Stream.generate(StringBuilder::new).limit(lines.size()).toList();
    for (Note note : notes) {
      Entry entry = nearest(note.path(), entries);
      boolean exact = entry.path().equals(note.path());
      if (exact && note.side() == Side.BELOW) {
        below
            .get(entry.lastLine())
            .append(" ".repeat(entry.column()))
            .append(note.text())
            .append('\n');
      } else if (exact && note.side() == Side.BESIDE) {
        // After one space, "#1" is taken for text that lacks its quotes.
        beside
            .get(entry.line())
            .append(note.text().matches("#\\d.*") ? "  " : " ")
            .append(note.text());
      } else {
        above
            .get(entry.line())
            .append(" ".repeat(outline.indent(entry.line())))
            .append(note.text())
            .append('\n');
      }
    }
    var all = new StringBuilder();
    for (int i = 0; i < lines.size(); i++) {
      all.append(above.get(i)).append(beside.get(i)).append('\n').append(below.get(i));
    }
    return all.toString().getBytes(StandardCharsets.UTF_8);
  }

  /**
   * The entry at a path, or else its nearest parent: a default such as "points: 1" is not written.
   */
  private static Entry nearest(List<String> path, Map<List<String>, Entry> entries) {
    Entry entry = entries.get(path);
    return entry != null ? entry : nearest(path.subList(0, path.size() - 1), entries);
  }

  /**
   * A comment on a line of its own is about what comes next, unless it is indented further than
   * that: then it is the end of what came before.
   */
  private static Note tie(Comment comment, List<Entry> earlier, Optional<Entry> next) {
    if (earlier.isEmpty()) {
      return new Note(List.of(), Side.ABOVE, comment.text());
    }
    Entry last = earlier.get(earlier.size() - 1);
    if (!comment.alone()) {
      return new Note(last.path(), Side.BESIDE, comment.text());
    }
    if (next.isPresent()
        && (comment.column() <= next.get().column()
            || next.get().path().size() > last.path().size())) {
      return new Note(next.get().path(), Side.ABOVE, comment.text());
    }
    for (int i = earlier.size() - 1; i >= 0 && comment.column() > 0; i--) {
      if (earlier.get(i).column() <= comment.column()) {
        return new Note(earlier.get(i).path(), Side.BELOW, comment.text());
      }
    }
    return new Note(List.of(), Side.BELOW, comment.text());
  }
}
