package org.overlook.launcher;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.terrain.drape.Drape;
import org.overlook.terrain.drape.DrapeBuilder;
import org.overlook.terrain.format.OpenedTerrain;
import org.overlook.terrain.format.Progress;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** The options of every command that shows terrain: what to lay over it. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class DrapeFlags {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec;

  @Option(
      names = "--drape",
      paramLabel = "FILE",
      description =
          "A picture to lay over it: a GeoTIFF, a KMZ, or a PNG or JPEG with a world file.")
  private @Nullable Path file;

  @Option(
      names = "--drape-opacity",
      paramLabel = "SHARE",
      converter = OpacityConverter.class,
      description = "From 0 to 1, or a percentage such as 60%%. Default: 1.")
  private @Nullable Double opacity;

  Optional<Path> file() {
    return Optional.ofNullable(file);
  }

  boolean areGiven() {
    return file != null || opacity != null;
  }

  Landscape landscape(List<String> targets, OpenedTerrain opened) throws IOException {
    Optional<Drape> drape = over(targets, opened);
    return Landscape.of(opened.terrain()).withDrape(drape);
  }

  /** The picture that was named, or else the one that ships with the terrain. Prints warnings. */
  Optional<Drape> over(List<String> targets, OpenedTerrain opened) throws IOException {
    Optional<Drape> drape =
        file != null
            ? Optional.of(DrapeBuilder.read(file, opened.terrain(), opened.crs(), Progress.NONE))
            : ReadingFlags.bundled(targets).flatMap(bundled -> bundled.drape(opened.terrain()));
    if (drape.isEmpty() && opacity != null) {
      throw new ParameterException(spec.commandLine(), "--drape-opacity needs --drape.");
    }
    for (String warning : drape.map(Drape::warnings).orElse(List.of())) {
      spec.commandLine().getErr().println("Warning: " + warning);
    }
    double share = opacity == null ? 1 : opacity;
    return drape.map(picture -> picture.withOpacity(share));
  }

  static final class OpacityConverter implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
      double number = NumberUtils.toDouble(text.replaceFirst("%$", ""), Double.NaN);
      double share = text.endsWith("%") ? number / 100 : number;
      if (!(share >= 0 && share <= 1)) {
        throw new TypeConversionException("give a number from 0 to 1, or a percentage such as 60%");
      }
      return share;
    }
  }
}
