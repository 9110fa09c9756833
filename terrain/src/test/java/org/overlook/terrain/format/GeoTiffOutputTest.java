package org.overlook.terrain.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.terrain.format.raster.Lattice;
import org.overlook.terrain.format.tiff.GeoTiffOutput;
import org.overlook.terrain.grid.HeightGrid;

/** What a download is saved as, read by GDAL. */
class GeoTiffOutputTest {
  private static final GeoTiffOutput OUTPUT =
      new GeoTiffOutput(3857, Lattice.northUp(1015, 1985, 30, 30), 2, 2);

  @TempDir Path folder;

  @Test
  void heightsKeepTheirPlaceTheirSystemAndTheirVoids() throws IOException {
    float[] metres = {1.5f, -2.25f, Float.NaN, 4000};
    Files.write(folder.resolve("a.tif"), OUTPUT.ofHeights(new HeightGrid(2, 2, metres)));

    Path text = new Gdal(folder).run("gdal_translate -co DECIMAL_PRECISION=2 a.tif a.asc");

    assertThat(Files.readString(text).replaceAll("\\.0+\\b", "").replaceAll("\\s+", " "))
        .contains("xllcorner 1000 yllcorner 1940 cellsize 30 NODATA_value -9999")
        .contains("1.50 -2.25 -9999 4000");
    assertThat(folder.resolve("a.prj")).content().contains("Web_Mercator");
  }

  @Test
  void aPictureKeepsItsColoursAndWhatIsClear() throws IOException {
    int[] argb = {0xff102030, 0x80405060, 0, 0xffffffff};
    Files.write(folder.resolve("a.tif"), OUTPUT.ofColours(argb));

    Path raw = new Gdal(folder).run("gdal_translate -of ENVI -co INTERLEAVE=BIP a.tif a.raw");

    assertThat(Files.readAllBytes(raw))
        .containsExactly(16, 32, 48, -1, 64, 80, 96, -128, 0, 0, 0, 0, -1, -1, -1, -1);
  }
}
