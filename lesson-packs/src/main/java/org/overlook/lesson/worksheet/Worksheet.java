package org.overlook.lesson.worksheet;

import com.lowagie.text.Document;
import com.lowagie.text.Element;
import com.lowagie.text.Image;
import com.lowagie.text.PageSize;
import com.lowagie.text.Paragraph;
import com.lowagie.text.Phrase;
import com.lowagie.text.Rectangle;
import com.lowagie.text.pdf.ColumnText;
import com.lowagie.text.pdf.PdfPTable;
import com.lowagie.text.pdf.PdfPageEventHelper;
import com.lowagie.text.pdf.PdfWriter;
import java.awt.Color;
import java.awt.geom.Point2D;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.overlook.lesson.format.LessonPictures;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.model.Pack;
import org.overlook.lesson.model.Site;
import org.overlook.lesson.model.Stop;

/** Lays a lesson out on paper: Letter where that is usual, and A4 elsewhere. */
public final class Worksheet {

  private static final float PICTURE_HEIGHT = (float) (Blocks.WIDTH / StopPicture.ASPECT);
  private static final Color PIN = new Color(0xe8590c);

  /** Takes the picture of a stop, which may have fewer pins and lines than the lesson gives it. */
  public interface Camera {
    StopPicture take(Stop stop) throws IOException;
  }

  private final Pack pack;
  private final Lesson lesson;

  private final Type type = new Type();
  private final List<String> warnings = new ArrayList<>();
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final Document document;
  private final PdfWriter writer;
  private final Items items;
  private final GiveAways giveAways;
  private final Atlas atlas;
  private final QuestionBlock questions;

  private Worksheet(Pack pack, Site site, String title) {
    this.pack = pack;
    items = new Items(pack, site, warnings::add);
    giveAways = new GiveAways(pack.lesson(), site, items);
    lesson = giveAways.printable();
    atlas = new Atlas(lesson, site, type, items);
    Rectangle page =
        Set.of("US", "CA", "MX").contains(Locale.getDefault().getCountry())
            ? PageSize.LETTER
            : PageSize.A4;
    float side = (page.getWidth() - Blocks.WIDTH) / 2;
    document = new Document(page, side, side, 40, 48);
    writer = PdfWriter.getInstance(document, bytes);
    writer.setPageEvent(new Footer(title));
    document.addTitle(title);
    document.addCreator("Overlook");
    document.open();
    questions =
        new QuestionBlock(
            writer, type, lesson, site, atlas, new Readings(site, Scale.of(lesson), items));
    document.add(Blocks.block(0, List.of(type.paragraph(title, Type.Face.BOLD, 18, Color.BLACK))));
  }

  /** The students' pages, with a picture for each stop. */
  public static Printed of(Pack pack, Site site, Camera camera) throws IOException {
    var sheet = new Worksheet(pack, site, pack.lesson().title());
    if (pack.keys().isEmpty() && !sheet.items.all().isEmpty()) {
      sheet.warnings.add(
          "This lesson has no keys, so the sheet may show answers and lack figures that its questions need."
              + " If it is a student's copy, print from the original.");
    }
    sheet.introduce();
    sheet.document.add(sheet.atlas.main().block(sheet.writer, sheet.items.all(), false, true));
    for (int i = 0; i < sheet.lesson.stops().size(); i++) {
      sheet.stop(i, camera.take(sheet.lesson.stops().get(i)));
    }
    return sheet.finish();
  }

  /**
   * The teacher's pages.
   *
   * @throws IllegalArgumentException for a student's copy
   */
  public static Printed keyOf(Pack pack, Site site) {
    if (pack.keys().isEmpty()) {
      throw new IllegalArgumentException(
          "This lesson has no keys to print. If it is a student's copy, use the original.");
    }
    var sheet = new Worksheet(pack, site, "Key: " + pack.lesson().title());
    sheet.document.add(sheet.atlas.main().block(sheet.writer, sheet.items.all(), true, true));
    for (int i = 0; i < sheet.lesson.stops().size(); i++) {
      List<Item> asked = sheet.items.at(i);
      sheet
          .atlas
          .closeUp(i)
          .filter(map -> asked.stream().anyMatch(it -> !it.truthPlaces().isEmpty()))
          .ifPresent(map -> sheet.document.add(map.block(sheet.writer, asked, true, false)));
      asked.forEach(it -> sheet.document.add(sheet.questions.answered(it)));
    }
    return sheet.finish();
  }

  private void introduce() {
    document.add(
        Blocks.block(
            12,
            List.of(
                type.body(
                    "Name "
                        + "_".repeat(48)
                        + "   Class "
                        + "_".repeat(14)
                        + "   Date "
                        + "_".repeat(17)))));
    List<Paragraph> parts = new ArrayList<>();
    if (!lesson.summary().isBlank()) {
      parts.add(type.body(lesson.summary().strip()));
    }
    lesson
        .goals()
        .forEach(
            goal -> parts.add(type.paragraph("•  " + goal, Type.Face.PLAIN, 8.5f, Type.MUTED)));
    document.add(Blocks.block(4, parts));
  }

  private void stop(int index, StopPicture picture) throws IOException {
    Stop stop = lesson.stops().get(index);
    document.add(
        Blocks.block(
            14,
            List.of(
                type.paragraph(
                    "Stop " + (index + 1) + ": " + stop.title(), Type.Face.BOLD, 12, Color.BLACK),
                Blocks.placed(drawn(picture), Element.ALIGN_LEFT, 7))));
    giveAways
        .notes(index)
        .forEach(
            it ->
                document.add(
                    Blocks.block(
                        0, List.of(type.paragraph(it, Type.Face.ITALIC, 8.5f, Type.MUTED)))));
    for (Element part : Prose.of(stop.text(), type, this::photograph)) {
      // Only a table that is not inside a block can run on to the next page with its header.
      document.add(part instanceof PdfPTable ? part : Blocks.block(0, List.of(part)));
    }
    stop.image()
        .flatMap(this::photograph)
        .ifPresent(it -> document.add(Blocks.block(4, List.of(it))));
    atlas
        .closeUp(index)
        .ifPresent(it -> document.add(it.block(writer, items.at(index), false, false)));
    for (Item item : items.at(index)) {
      if (atlas.method(item) == PaperMethod.SCREEN_ONLY) {
        warnings.add(
            "Question "
                + item.number()
                + " needs a tool that paper cannot stand in for, so it is left out.");
        document.add(questions.leftOut(item));
      } else {
        document.add(questions.blank(item));
      }
    }
  }

  private Image drawn(StopPicture picture) throws IOException {
    float width = Blocks.WIDTH - 1;
    var figure = new Figure(writer, type, width, PICTURE_HEIGHT);
    Function<StopPicture.Spot, Point2D> onPaper =
        it -> Figure.at(it.across() * width, (1 - it.down()) * PICTURE_HEIGHT);
    figure.fillWith(Image.getInstance(picture.jpeg()));
    picture
        .lines()
        .forEach(line -> figure.casedLine(line.stream().map(onPaper).toList(), PIN, 1.2));
    picture.pins().forEach(pin -> figure.dot(onPaper.apply(pin.at()), 2.8, Color.WHITE, PIN));
    picture.pins().forEach(pin -> figure.label(pin.label(), onPaper.apply(pin.at()), Color.BLACK));
    return figure.image();
  }

  private Optional<Image> photograph(String path) {
    try {
      Pack.Asset file =
          Optional.ofNullable(pack.files().get(path))
              .orElseThrow(() -> new NoSuchFileException(path));
      Image image = Image.getInstance(LessonPictures.upright(file.read()));
      image.scaleToFit(Blocks.WIDTH - 1, PICTURE_HEIGHT);
      return Optional.of(Blocks.placed(image, Element.ALIGN_LEFT, 0));
    } catch (IOException | RuntimeException e) {
      warnings.add("The picture " + path + " is missing or cannot be read, so it is left out.");
      return Optional.empty();
    }
  }

  private Printed finish() {
    if (!lesson.credits().isBlank()) {
      document.add(
          Blocks.block(
              12,
              List.of(type.paragraph(lesson.credits().strip(), Type.Face.PLAIN, 7, Type.MUTED))));
    }
    document.close();
    type.warning().ifPresent(warnings::add);
    return new Printed(bytes.toByteArray(), List.copyOf(warnings));
  }

  /** The title and the page's number. */
  private final class Footer extends PdfPageEventHelper {
    private final String title;

    Footer(String title) {
      this.title = StringUtils.abbreviate(StringUtils.normalizeSpace(title), "…", 90);
    }

    @Override
    public void onEndPage(PdfWriter pages, Document page) {
      ColumnText.showTextAligned(
          pages.getDirectContent(),
          Element.ALIGN_RIGHT,
          new Phrase(
              type.chunk(
                  title + "  ·  " + pages.getPageNumber(), Type.Face.PLAIN, 7.5f, Type.MUTED)),
          page.right(),
          28,
          0,
          PdfWriter.RUN_DIRECTION_LTR,
          0);
    }
  }
}
