package org.overlook.terrain.format.raster;

import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.overlook.terrain.format.crs.CoordinateSystem;
import org.overlook.terrain.format.crs.SystemText;
import org.overlook.terrain.format.crs.UnknownSystemException;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.format.input.UnreadableFileException;

/** What a file says of where it is. Either part may be missing. */
public record Georeference(Optional<Lattice> lattice, SystemSource system) {

  /**
   * Looks up the coordinate system on demand. That can take seconds, so it is put off until the
   * file is known to be readable.
   */
  public interface SystemSource {
    /**
     * Empty if the file names no system.
     *
     * @throws UnknownSystemException if it names one that cannot be used
     */
    Optional<CoordinateSystem> get() throws UnknownSystemException;
  }

  public static final Georeference NONE = new Georeference(Optional.empty(), Optional::empty);

  /**
   * Merges in the files beside this one, in GDAL's order of precedence: an .aux.xml, then the file
   * itself, then a world file and a .prj.
   */
  public Georeference withSidecars(InputFile file) throws IOException {
    AuxXml aux = AuxXml.beside(file);
    Optional<Lattice> stated = aux.lattice().or(() -> lattice);
    Optional<InputFile> prj = file.companion("prj");
    String prjText = prj.isPresent() ? prj.get().text() : "";
    return new Georeference(
        stated.isPresent() ? stated : fromWorldFile(file),
        () -> {
          if (aux.system().isPresent()) {
            return Optional.of(overOwn(SystemText.parse(aux.system().get())));
          }
          Optional<CoordinateSystem> own = system.get();
          return own.isPresent() || prjText.isBlank()
              ? own
              : Optional.of(SystemText.parse(prjText));
        });
  }

  /**
   * Replaces the file's own system with another, but keeps what the file said of heights if the
   * other says nothing.
   */
  public CoordinateSystem overOwn(CoordinateSystem other) {
    try {
      return system
          .get()
          .map(own -> other.withVertical(other.vertical().or(own.vertical())))
          .orElse(other);
    } catch (UnknownSystemException replaced) {
      return other;
    }
  }

  /** A world file has six lines: the steps to the next column and row, and the first centre. */
  private static Optional<Lattice> fromWorldFile(InputFile file) throws IOException {
    String own = file.extension();
    Optional<InputFile> world =
        file.companion(
            own.replaceFirst("(.).*(.)", "$1$2") + "w",
            StringUtils.left(own, 2) + "w",
            StringUtils.left(own, 3) + "w",
            own + "w",
            "wld");
    if (world.isEmpty()) {
      return Optional.empty();
    }
    double[] n =
        Arrays.stream(world.get().text().strip().split("\\s+", 7))
            .mapToDouble(word -> NumberUtils.toDouble(word.replace(',', '.'), Double.NaN))
            .toArray();
    if (n.length < 6) {
      throw UnreadableFileException.damaged(
          world.get().name() + " beside it should hold six numbers");
    }
    return Optional.of(new Lattice(n[4], n[5], n[0], n[1], n[2], n[3]));
  }
}
