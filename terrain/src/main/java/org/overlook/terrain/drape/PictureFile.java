package org.overlook.terrain.drape;

import java.io.IOException;
import java.util.Optional;
import org.overlook.terrain.format.crs.CoordinateSystem;
import org.overlook.terrain.format.crs.UnknownSystemException;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.format.plain.GreyPng;
import org.overlook.terrain.format.raster.Georeference;
import org.overlook.terrain.format.raster.Lattice;
import org.overlook.terrain.format.tiff.TiffPicture;

/** A picture's file, and what it and the files beside it say of where it lies. */
record PictureFile(
    InputFile file, PictureFormat format, Optional<TiffPicture> tags, boolean greyPng) {
  /** Opens a file as a picture; empty if it is not one. */
  static Optional<PictureFile> of(InputFile file) throws IOException {
    Optional<PictureFormat> format = PictureFormat.of(file);
    if (format.isEmpty()) {
      return Optional.empty();
    }
    boolean tiff = format.get() == PictureFormat.TIFF;
    return Optional.of(
        new PictureFile(
            file,
            format.get(),
            tiff ? Optional.of(TiffPicture.read(file)) : Optional.empty(),
            GreyPng.matches(file.start())));
  }

  /** False for a TIFF of one band, or a 16-bit grey PNG, which may be elevation. */
  boolean isSurelyPicture() {
    return tags.map(TiffPicture::colour).orElse(!greyPng);
  }

  Optional<Lattice> lattice() throws IOException {
    return georeference().lattice();
  }

  Optional<CoordinateSystem> system() throws IOException, UnknownSystemException {
    return georeference().system().get();
  }

  private Georeference georeference() throws IOException {
    return tags.map(TiffPicture::georeference).orElse(Georeference.NONE).withSidecars(file);
  }
}
