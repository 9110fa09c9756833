package org.overlook.lesson.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LessonPicturesTest {
  /** A wide JPEG, black but for its first quarter, with an Exif block that holds one tag. */
  static byte[] photo(int orientation) throws IOException {
    var image = new BufferedImage(64, 32, BufferedImage.TYPE_INT_RGB);
    image.getGraphics().fillRect(0, 0, 32, 16);
    var plain = new ByteArrayOutputStream();
    ImageIO.write(image, "jpeg", plain);
    var photo = new ByteArrayOutputStream();
    photo.write(
        HexFormat.of()
            .parseHex(
                "ffd8ffe100224578696600004d4d002a0000000800010112000300000001000%d000000000000"
                    .formatted(orientation)));
    photo.write(plain.toByteArray(), 2, plain.size() - 2);
    return photo.toByteArray();
  }

  /** The Exif standard says on which sides the first row and the first column are to be seen. */
  @ParameterizedTest
  @CsvSource({
    "1, top, left", "2, top, right", "3, bottom, right", "4, bottom, left",
    "5, left, top", "6, right, top", "7, right, bottom", "8, left, bottom"
  })
  void aPhotoIsTurnedAsItsTagSays(int orientation, String firstRow, String firstColumn)
      throws IOException {
    BufferedImage shown =
        ImageIO.read(new ByteArrayInputStream(LessonPictures.upright(photo(orientation))));

    assertThat(shown.getWidth()).isEqualTo(firstRow.matches("top|bottom") ? 64 : 32);
    String corner = firstRow + firstColumn;
    int x = corner.contains("left") ? 4 : shown.getWidth() - 5;
    int y = corner.contains("top") ? 4 : shown.getHeight() - 5;
    assertThat(shown.getRGB(x, y) & 255).isGreaterThan(200);
  }

  @Test
  void aPhotoThatCannotBeDecodedIsGivenBack() throws IOException {
    byte[] cutShort = Arrays.copyOf(photo(6), 60);

    assertThat(LessonPictures.upright(cutShort)).isEqualTo(cutShort);
  }
}
