package org.overlook.terrain.overlay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KmlTextTest {
  @TempDir Path folder;

  private Feature placemark(String inside) throws IOException {
    return Samples.read(folder, "a.kml", "<kml><Placemark>" + inside + "</Placemark></kml>")
        .features()
        .get(0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "10,1,0,11,2,0 | 10 1 11 2",
        "10,1,11,2 | 10 1 11 2",
        "10,1,11,2,12,3 | 10 1 11 2 12 3",
        "10,1,500, 11,2,900, 12,3,20, | 10 1 11 2 12 3",
        "10,1,0,11,2,0 12,3,0 | 10 1 11 2 12 3",
        "10,1,0,99 11,2,0,99 | 10 1 11 2"
      })
  void coordinatesMayBeRunTogether(String written, String meant) throws IOException {
    Feature line = placemark("<LineString><coordinates>" + written + "</coordinates></LineString>");

    assertThat(line.shapes().lines())
        .containsExactly(
            Samples.path(Stream.of(meant.split(" ")).mapToDouble(Double::parseDouble).toArray()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "10<sup>6</sup> m<sup>3</sup>, 10<sup>-4</sup> | 10⁶ m³, 10⁻⁴",
        "SiO<sub>2</sub> on the 18<sup>th</sup> | SiO₂ on the 18th",
        "d<sup>0.5</sup> and M<sub>w</sub> | d^(0.5) and M_w",
        "<dl><dt>Size</dt><dd>5.0</dd><dd>12 km</dd></dl> | Size/5.0/12 km",
        "Bring<ul><li>a <b>hand <i>lens</i></b></li><li><p>boots</p></li></ul> | Bring/• a hand lens/• boots",
        "<ol start='3'><li>Look</li><li>Draw</li></ol> | 3. Look/4. Draw"
      })
  void markupKeepsItsMeaningEscapedOrNot(String html, String lines) throws IOException {
    for (String written : List.of(html, "<![CDATA[" + html + "]]>", html.replace("<", "&lt;"))) {
      Feature point =
          placemark(
              "<description>"
                  + written
                  + "</description><Point><coordinates>1,2</coordinates></Point>");

      assertThat(point.description()).isEqualTo(lines.replace('/', '\n'));
    }
  }

  /** Java 25 sets these limits so in its conf/jaxp.properties. */
  @Test
  void escapedTextIsNotCountedAgainstTheLimitsOnEntities() throws IOException {
    List<String> limits =
        List.of("jdk.xml.maxGeneralEntitySizeLimit", "jdk.xml.totalEntitySizeLimit");
    limits.forEach(limit -> System.setProperty(limit, "100000"));
    try {
      Feature point =
          placemark(
              "<description>Rock"
                  + "&lt;br&gt;".repeat(60_000)
                  + "</description><Point><coordinates>1,2</coordinates></Point>");

      assertThat(point.description()).startsWith("Rock");
    } finally {
      limits.forEach(System::clearProperty);
    }
  }
}
