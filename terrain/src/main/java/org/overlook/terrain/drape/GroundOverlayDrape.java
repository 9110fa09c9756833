package org.overlook.terrain.drape;

import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.imageio.stream.FileImageInputStream;
import org.apache.commons.lang3.StringUtils;
import org.overlook.terrain.format.Progress;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.format.input.InputLimits;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.format.raster.CellWindow;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.GridPoint;
import org.overlook.terrain.grid.Terrain;

/** Makes one drape of all the ground overlays of a KML or KMZ file, such as a map's tiles. */
final class GroundOverlayDrape {
  /**
   * The most pixels to decode and paint in all, since a small file can name one picture many times.
   */
  private static final long MOST_PIXELS = 800_000_000;

  private static final int EDGE_STEPS = 16;

  private record PlacedPicture(PictureFile picture, CellWindow size, Quad quad, float opacity) {}

  private final String name;
  private final Terrain terrain;
  private final LocalFrame frame;
  private final Rectangle2D terrainBounds;
  private final List<String> warnings = new ArrayList<>();

  GroundOverlayDrape(String name, Terrain terrain) {
    this.name = name;
    this.terrain = terrain;
    this.frame = terrain.frame().orElseThrow();
    Place middle = frame.origin();
    terrainBounds =
        new Rectangle2D.Double(middle.longitudeDegrees(), middle.latitudeDegrees(), 0, 0);
    for (int j = 0; j <= EDGE_STEPS; j++) {
      for (int i = 0; i <= EDGE_STEPS; i++) {
        Place at =
            placeOf(
                new GridPoint(
                    (double) terrain.heights().columns() * i / EDGE_STEPS - 0.5,
                    (double) terrain.heights().rows() * j / EDGE_STEPS - 0.5));
        terrainBounds.add(longitudeOf(at), at.latitudeDegrees());
      }
    }
  }

  Drape lay(List<GroundOverlay> overlays, Path file, Progress progress) throws IOException {
    List<PlacedPicture> placedPictures = placedPictures(shown(overlays), progress);
    Rectangle2D bounds =
        placedPictures.stream()
            .map(placed -> placed.quad().bounds())
            .reduce(Rectangle2D::createUnion)
            .orElseThrow()
            .createIntersection(terrainBounds);
    var canvas =
        new DegreeCanvas(
            bounds,
            placedPictures.stream()
                .mapToDouble(placed -> placed.size().cells() / placed.quad().area())
                .max()
                .orElseThrow());
    if (placedPictures.stream()
            .mapToLong(it -> it.size().cells() + canvas.under(it.quad()).cells())
            .sum()
        > MOST_PIXELS) {
      throw new UnreadableFileException(
          "has too many large pictures over this terrain. Save only those you need.");
    }
    for (int i = 0; i < placedPictures.size(); i++) {
      paint(placedPictures.get(i), canvas, progress.part(i, placedPictures.size()));
    }
    var warp =
        new Warp(
            terrain.heights(),
            cell -> {
              Place at = placeOf(cell);
              return canvas.pixelAt(longitudeOf(at), at.latitudeDegrees());
            });
    Mipmap mipmap = canvas.finish();
    warnings.addAll(
        DrapeBuilder.checkAndWarn(
            name, mipmap, warp.shareIn(canvas.whole()), (int) Math.round(canvas.coarsening())));
    return new Drape(InputFile.of(file).stem(), Optional.of(file), mipmap, warp, warnings, 1);
  }

  /**
   * The overlays to draw. If all are hidden, all are drawn, since the user chose this file to see
   * something.
   */
  private List<GroundOverlay> shown(List<GroundOverlay> all) throws UnreadableFileException {
    if (all.size() > InputLimits.MOST_FILES) {
      throw new UnreadableFileException(
          "has more than "
              + InputLimits.MOST_FILES
              + " ground overlays. Save only those you need.");
    }
    List<GroundOverlay> visible = all.stream().filter(GroundOverlay::visible).toList();
    if (visible.isEmpty()) {
      return all;
    } else if (visible.size() < all.size()) {
      warnings.add(
          name
              + " has hidden ground overlays, which are left out: "
              + (all.size() - visible.size())
              + ".");
    }
    return visible;
  }

  /** The overlays that can be read and that touch the terrain. Throws if there are none. */
  private List<PlacedPicture> placedPictures(List<GroundOverlay> overlays, Progress progress)
      throws IOException {
    List<PlacedPicture> placedPictures = new ArrayList<>();
    List<String> errors = new ArrayList<>();
    List<Quad> elsewhere = new ArrayList<>();
    for (GroundOverlay overlay : overlays) {
      progress.checkCancelled();
      Optional<Quad> quad = Quad.of(overlay.element(), frame.origin().longitudeDegrees());
      if (quad.isEmpty()) {
        errors.add(
            "has a ground overlay whose corners cannot be read. Place it again in Google Earth.");
      } else if (!quad.get().bounds().intersects(terrainBounds)) {
        elsewhere.add(quad.get());
      } else {
        try {
          PictureFile picture = pictureOf(overlay);
          try (PictureDecoder decoder = decoder(picture)) {
            placedPictures.add(
                new PlacedPicture(picture, decoder.whole(), quad.get(), overlay.opacity()));
          }
        } catch (UnreadableFileException e) {
          errors.add(
              "names a picture, "
                  + StringUtils.abbreviate(overlay.href(), 100)
                  + ", that "
                  + e.getMessage());
        }
      }
    }
    if (placedPictures.isEmpty()) {
      throw errors.isEmpty()
          ? miss(elsewhere.get(0).bounds())
          : new UnreadableFileException(errors.get(0));
    } else if (!errors.isEmpty()) {
      warnings.add(
          name + " " + errors.get(0) + " Ground overlays left out: " + errors.size() + ".");
    }
    return placedPictures;
  }

  private static PictureFile pictureOf(GroundOverlay overlay) throws IOException {
    Optional<InputFile> file = overlay.document().linked(overlay.href());
    if (file.isEmpty()) {
      throw new UnreadableFileException(
          "did not come with it, and Overlook fetches nothing. In Google Earth, point the overlay"
              + " to a copy on your computer, and save it as a KMZ.");
    }
    return PictureFile.of(file.get())
        .orElseThrow(
            () -> new UnreadableFileException("is not a PNG, JPEG, GIF or TIFF. Save it as one."));
  }

  private UnreadableFileException miss(Rectangle2D bounds) {
    double latitude = Math.max(-90, Math.min(90, bounds.getCenterY()));
    return DrapeFit.miss(new Place(latitude, Math.IEEEremainder(bounds.getCenterX(), 360)), frame);
  }

  private static void paint(PlacedPicture placed, DegreeCanvas canvas, Progress progress)
      throws IOException {
    CellWindow needed = canvas.neededOf(placed.size(), placed.quad());
    if (!needed.isEmpty()) {
      try (PictureDecoder decoder = decoder(placed.picture())) {
        Mipmap pixels = decoder.read(needed, placed.picture().tags(), progress);
        canvas.paint(
            pixels, placed.size(), placed.quad(), placed.opacity(), progress::checkCancelled);
      }
    }
  }

  private static PictureDecoder decoder(PictureFile picture) throws IOException {
    return new PictureDecoder(
        picture.format(), new FileImageInputStream(picture.file().path().toFile()));
  }

  private Place placeOf(GridPoint cell) {
    return frame.toPlace(terrain.placement().toMap(cell.column(), cell.row()));
  }

  /**
   * A place's longitude, brought within 180 degrees of the terrain's middle, so that there is no
   * jump at the 180th meridian.
   */
  private double longitudeOf(Place place) {
    double middle = frame.origin().longitudeDegrees();
    return middle + Math.IEEEremainder(place.longitudeDegrees() - middle, 360);
  }
}
