package org.overlook.core.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.lowagie.text.pdf.PdfReader;
import com.lowagie.text.pdf.parser.PdfTextExtractor;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.core.authoring.worksheet.Worksheets;
import org.overlook.lesson.format.PackFiles;
import org.overlook.lesson.format.SiteLoader;
import org.overlook.lesson.kml.KmlExport;
import org.overlook.lesson.model.LessonPack;
import org.overlook.terrain.format.Progress;

/** Nothing that a student is given holds an author's comment, or a picture named only in one. */
class AuthorsNotesTest {
  @TempDir private Path folder;
  private LessonPack pack;
  private SiteLoader siteLoader;

  @BeforeEach
  void write() throws IOException {
    Files.writeString(
        folder.resolve("lesson.yaml"),
        """
        # SECRET in YAML
        format: 1
        title: Ridges
        terrain: jacksboro-fault
        stops:
          - title: One # SECRET beside a title
            view: 36.21, -84.3, 3000, 20, -18
            text: |
              Shown <!-- SECRET inline

              ![](SECRET.png) -->

              [//]: # (SECRET as a link)
          - title: Two
            view: 36.21, -84.3, 3000, 20, -18
            text-file: two.md
        """);
    Files.writeString(folder.resolve("two.md"), "<!-- SECRET in a file -->\nVisible\n");
    Files.writeString(folder.resolve("SECRET.png"), "A marked map");
    pack = PackFiles.read(folder);
    siteLoader = SiteLoader.of(Map.of("OVERLOOK_OFFLINE", "1"), folder.resolve("cache"));
  }

  @Test
  void notHomework() throws IOException {
    siteLoader.saveHomework(pack, folder.resolve("copy.lesson"), Progress.NONE);

    assertHasOnlyTheText(unzipped(Files.readAllBytes(folder.resolve("copy.lesson"))));
  }

  @Test
  void notALiveClassesCopy() throws IOException {
    assertHasOnlyTheText(unzipped(LessonPublisher.forClass(pack)));
  }

  @Test
  void notAGoogleEarthTour() {
    assertHasOnlyTheText(KmlExport.of(pack.lesson()).kml());
  }

  @Test
  void notAWorksheet() throws IOException {
    byte[] pdf =
        Worksheets.print(pack, siteLoader.open(pack, Progress.NONE), siteLoader, false, share -> {})
            .pdf();

    var text = new StringBuilder();
    try (PdfReader reader = new PdfReader(pdf)) {
      for (int page = 1; page <= reader.getNumberOfPages(); page++) {
        text.append(new PdfTextExtractor(reader).getTextFromPage(page));
      }
    }
    assertHasOnlyTheText(text.toString());
  }

  @Test
  void butTheTeachersCopyKeepsThem() throws IOException {
    assertThat(unzipped(PackFiles.zip(pack)))
        .contains("SECRET inline", "SECRET as a link", "SECRET in a file");
  }

  private static void assertHasOnlyTheText(String given) {
    assertThat(given).contains("Shown", "Visible").doesNotContain("SECRET");
  }

  private static String unzipped(byte[] zip) throws IOException {
    var all = new StringBuilder();
    try (var in = new ZipInputStream(new ByteArrayInputStream(zip))) {
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        all.append(entry.getName()).append(new String(in.readAllBytes(), UTF_8));
      }
    }
    return all.toString();
  }
}
