package org.overlook.terrain.overlay.read;

import com.drew.lang.GeoLocation;
import com.drew.metadata.Metadata;
import com.drew.metadata.exif.ExifDirectoryBase;
import com.drew.metadata.exif.GpsDirectory;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.overlay.FeatureGeometry;
import org.overlook.terrain.overlay.FeatureStyle;

/** Makes a point of the place where a photo was taken. */
final class PhotoReader {
  private static final Pattern JPEG_OR_HEIC =
      Pattern.compile("(?s)\u00ff\u00d8\u00ff|....ftyp(hei[cx]|mif1)");

  private PhotoReader() {}

  static boolean matches(String signature) {
    return JPEG_OR_HEIC.matcher(signature).lookingAt();
  }

  static boolean hasPosition(InputStream photo) {
    return position(Exif.read(photo)).isPresent();
  }

  static void read(InputFile file, FeatureCollector found) throws IOException {
    Metadata tags;
    try (InputStream in = Files.newInputStream(file.path())) {
      tags = Exif.read(in);
    }
    Optional<GeoLocation> position = position(tags);
    if (position.isEmpty()) {
      found.leaveOut(Omission.UNPLACED_PHOTO, 1);
      return;
    }
    Optional<Place> place =
        found.place(position.get().getLatitude(), position.get().getLongitude());
    if (place.isPresent()) {
      String taken =
          text(tags, ExifDirectoryBase.TAG_DATETIME_ORIGINAL)
              .replaceFirst("^(\\d{4}):(\\d\\d):(\\d\\d)", "Taken $1-$2-$3");
      String caption = text(tags, ExifDirectoryBase.TAG_IMAGE_DESCRIPTION);
      found.add(
          file.stem(),
          caption + "\n" + taken,
          "",
          FeatureStyle.PLAIN,
          FeatureGeometry.point(place.get()));
    }
  }

  /** The GPS position, unless it is all zeros, which a camera with no fix may write. */
  private static Optional<GeoLocation> position(Metadata tags) {
    return Optional.ofNullable(tags.getFirstDirectoryOfType(GpsDirectory.class))
        .map(GpsDirectory::getGeoLocation)
        .filter(location -> !location.isZero());
  }

  private static String text(Metadata tags, int tag) {
    return tags.getDirectoriesOfType(ExifDirectoryBase.class).stream()
        .map(directory -> directory.getString(tag, "UTF-8"))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse("")
        .strip();
  }
}
