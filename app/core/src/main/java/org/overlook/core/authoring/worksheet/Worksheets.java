package org.overlook.core.authoring.worksheet;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import org.overlook.core.field.Extras;
import org.overlook.lesson.format.Sites;
import org.overlook.lesson.model.Pack;
import org.overlook.lesson.model.Site;
import org.overlook.lesson.worksheet.Printed;
import org.overlook.lesson.worksheet.StopPicture;
import org.overlook.lesson.worksheet.Worksheet;
import org.overlook.terrain.format.Progress;

/** Makes a lesson's PDFs. It takes some seconds, and needs no display. */
public final class Worksheets {
  private Worksheets() {}

  /**
   * The students' worksheet, or else the teacher's key. Progress runs from 0 to 1.
   *
   * @param sites reads the lesson's drape and overlays
   */
  public static Printed print(
      Pack pack, Site site, Sites sites, boolean key, DoubleConsumer progress) throws IOException {
    progress.accept(0);
    if (key) {
      return Worksheet.keyOf(pack, site);
    }
    var extras =
        new Extras(
            sites.drape(pack, site, Progress.NONE),
            Optional.empty(),
            sites.overlays(pack, site, Progress.NONE));
    var photographer = new Photographer(site, extras);
    var taken = new AtomicInteger();
    return Worksheet.of(
        pack,
        site,
        stop -> {
          StopPicture picture = photographer.take(stop);
          progress.accept(taken.incrementAndGet() / (pack.lesson().stops().size() + 1.0));
          return picture;
        });
  }
}
