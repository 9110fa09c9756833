package org.overlook.core.tour;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.overlook.core.field.Comparison;
import org.overlook.core.field.Extras;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.lesson.format.Sites;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.model.Pack;
import org.overlook.lesson.model.Site;
import org.overlook.terrain.drape.Drape;
import org.overlook.terrain.overlay.PlacedOverlay;

/** A lesson opened on its terrain, with all that lies over that. */
public record Course(Pack pack, Site site, Landscape landscape, Extras extras) {
  /** Takes seconds. */
  public static Course open(Pack pack, Sites sites, DoubleConsumer progress) throws IOException {
    Site site = sites.open(pack, share -> progress.accept(0.7 * share));
    Optional<Drape> drape = sites.drape(pack, site, share -> progress.accept(0.7 + 0.1 * share));
    List<PlacedOverlay> overlays =
        sites.overlays(pack, site, share -> progress.accept(0.8 + 0.1 * share));
    Extras extras =
        new Extras(
            drape,
            site.toOther().map(change -> new Comparison(change, site.otherIsEarlier())),
            overlays);
    return new Course(
        pack,
        site,
        Landscape.of(site.terrain()).withDrape(drape).withSystem(site.system()),
        extras);
  }

  public Lesson lesson() {
    return pack.lesson();
  }

  /** The same place with an edited lesson. */
  public Course with(Pack edited) {
    return new Course(edited, site, landscape, extras);
  }

  public Itinerary itinerary() {
    if (lesson().stops().isEmpty()) {
      throw new IllegalArgumentException("This lesson has no stops yet. Add one in the editor.");
    }
    return new Itinerary(lesson(), landscape.airspace());
  }
}
