package org.overlook.lab.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
  private static final int FIRST_COLOUR = 0xFFE69F00;
  private static final int SECOND_COLOUR = 0xFF56B4E9;

  record Row(String name, Integer interval, double delay) {}

  private final List<Row> rows = List.of(new Row("a,b", 100, 1.25), new Row("c", null, 10));
  private final ResultTable<Row> table =
      new ResultTable<>(Row.class).words("Name", Row::name).numbers("N", 0, Row::interval);

  @TempDir Path folder;

  @Test
  void peopleGetAlignedColumns() {
    assertThat(table.text(rows)).isEqualTo("Name    N\na,b   100\nc       -\n");
  }

  @Test
  void programsGetEveryComponentInOrder() throws IOException {
    assertThat(table.csv(rows)).isEqualTo("name,interval,delay\n\"a,b\",100,1.25\nc,,10.0\n");
    assertThat(table.json(rows.subList(1, 2)))
        .isEqualToIgnoringWhitespace("[{\"name\":\"c\",\"interval\":null,\"delay\":10.0}]");
  }

  @Test
  void barsAreDrawnToScale() throws IOException {
    ResultChart chart = new ResultChart("bars", "Title", "Link", "Delay (ms)");
    chart.bar("low", "lan", 1).bar("high", "lan", 3).bar("high", "wifi", 0);

    BufferedImage image = ImageIO.read(chart.writeInto(folder).toFile());

    assertThat(pixels(image, SECOND_COLOUR) / pixels(image, FIRST_COLOUR)).isBetween(2.9, 3.1);
  }

  @Test
  void eachLineHasItsColour() throws IOException {
    ResultChart chart = new ResultChart("lines", "Title", "Depth (hops)", "Delay (ms)");
    chart.point("low", 1, 1).point("low", 2, 2).point("high", 1, 3).point("high", 2, 5);

    BufferedImage image = ImageIO.read(chart.writeInto(folder).toFile());

    assertThat(pixels(image, FIRST_COLOUR)).isGreaterThan(image.getWidth());
    assertThat(pixels(image, SECOND_COLOUR)).isGreaterThan(image.getWidth());
  }

  private static double pixels(BufferedImage image, int colour) {
    int[] all = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    return Arrays.stream(all).filter(pixel -> pixel == colour).count();
  }
}
