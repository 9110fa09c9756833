package org.overlook.terrain.format.raster;

import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import org.apache.commons.lang3.math.NumberUtils;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.overlook.terrain.format.input.InputFile;

/**
 * The .aux.xml in which GDAL, QGIS and ArcGIS keep what a file cannot hold, or what was set later.
 */
public final class AuxXml {
  private static final String FIRST_BAND = "PAMRasterBand[band=1] > ";
  private final Element document;

  private AuxXml(String text) {
    this.document = Jsoup.parse(text, Parser.xmlParser());
  }

  /** Reads the .aux.xml beside a file. If there is none, the result overrides nothing. */
  public static AuxXml beside(InputFile file) throws IOException {
    Optional<InputFile> aux = file.companion("aux.xml");
    return new AuxXml(aux.isPresent() ? aux.get().text() : "");
  }

  /** Overrides a file's own encoding with what the .aux.xml says, as GDAL does. */
  public ValueEncoding over(ValueEncoding stated) {
    return new ValueEncoding(
        stated.type(),
        stated.bands(),
        number("NoDataValue", stated.voidValue()),
        number("Scale", stated.scale()),
        number("Offset", stated.offset()),
        text(FIRST_BAND + "UnitType").orElse(stated.unitName()));
  }

  Optional<String> system() {
    return text("PAMDataset > SRS").or(() -> text("GeodataXform > SpatialReference > WKT"));
  }

  /** GDAL's order: the corner's x and its two steps, then the same for y. */
  Optional<Lattice> lattice() {
    return text("PAMDataset > GeoTransform")
        .map(
            it ->
                Arrays.stream(it.split(",", 7))
                    .mapToDouble(word -> NumberUtils.toDouble(word, Double.NaN))
                    .toArray())
        .filter(n -> n.length == 6)
        .map(n -> new Lattice(n[0], n[3], n[1], n[4], n[2], n[5]).startingAt(0.5, 0.5));
  }

  private double number(String name, double otherwise) {
    return text(FIRST_BAND + name)
        .map(it -> NumberUtils.toDouble(it.replace(',', '.'), otherwise))
        .orElse(otherwise);
  }

  private Optional<String> text(String query) {
    return Optional.ofNullable(document.selectFirst(query))
        .map(Element::text)
        .filter(it -> !it.isBlank());
  }
}
