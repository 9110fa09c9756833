package org.overlook.lesson.worksheet;

import com.lowagie.text.Chunk;
import com.lowagie.text.Font;
import com.lowagie.text.Paragraph;
import com.lowagie.text.pdf.BaseFont;
import java.awt.Color;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;

/** The fonts of one document, and the characters that they were asked for and lack. */
final class PdfFonts {
  static final float BODY = 9.5f;
  static final Color MUTED = new Color(0x555555);
  static final Color KEY = new Color(0xb3131b);

  /** The faces of DejaVu Sans. */
  enum Face {
    PLAIN(""),
    BOLD("-Bold"),
    ITALIC("-Oblique"),
    BOLD_ITALIC("-BoldOblique"),
    CODE("Mono");

    private final String suffix;

    Face(String suffix) {
      this.suffix = suffix;
    }
  }

  private final Map<Face, BaseFont> fonts = new EnumMap<>(Face.class);
  private final Set<Integer> missing = new TreeSet<>();

  Chunk chunk(String text, Face face, float size, Color colour) {
    String shown = printable(text);
    BaseFont font = font(face);
    boolean whole = shown.codePoints().allMatch(it -> it == '\n' || font.charExists(it));
    return new Chunk(shown, new Font(whole ? font : font(Face.PLAIN), size, Font.NORMAL, colour));
  }

  Paragraph paragraph(String text, Face face, float size, Color colour) {
    var paragraph = new Paragraph(chunk(text, face, size, colour));
    paragraph.setLeading(1.35f * size);
    return paragraph;
  }

  Paragraph body(String text) {
    return paragraph(text, Face.PLAIN, BODY, Color.BLACK);
  }

  Optional<String> warning() {
    String some =
        missing.stream()
            .limit(20)
            .map(it -> "%s (U+%04X)".formatted(Character.toString(it), it))
            .collect(Collectors.joining(", "));
    return missing.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "The worksheet's font lacks "
                + some
                + (missing.size() > 20 ? " and more" : "")
                + ". Each is printed as □.");
  }

  private String printable(String text) {
    var shown = new StringBuilder();
    Normalizer.normalize(text, Normalizer.Form.NFC)
        .replace('\t', ' ')
        .replaceAll("[\\p{Cc}\\p{Cf}\\uFE0F&&[^\\n]]", "")
        .codePoints()
        .forEach(
            character -> {
              boolean known = character == '\n' || font(Face.PLAIN).charExists(character);
              if (!known) {
                missing.add(character);
              }
              shown.appendCodePoint(known ? character : '□');
            });
    return shown.toString();
  }

  private BaseFont font(Face face) {
    return fonts.computeIfAbsent(
        face,
        it -> {
          String name = "/net/sf/jasperreports/fonts/dejavu/DejaVuSans" + it.suffix + ".ttf";
          try {
            return BaseFont.createFont(
                name,
                BaseFont.IDENTITY_H,
                BaseFont.EMBEDDED,
                BaseFont.NOT_CACHED,
                IOUtils.resourceToByteArray(name),
                null);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }
}
