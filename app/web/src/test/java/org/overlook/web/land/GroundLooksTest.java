package org.overlook.web.land;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.zip.InflaterInputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.overlook.core.field.HydrologyCache;
import org.overlook.core.field.LayerSettings;
import org.overlook.core.field.Measurement;
import org.overlook.core.session.TerrainSession;
import org.overlook.lesson.model.Look;
import org.overlook.terrain.shade.UniformTint;

class GroundLooksTest {
  private final LandFiles files = new LandFiles(new BakeBudget());
  private final GroundWashes washes = new GroundWashes();
  private final GroundLooks looks =
      new GroundLooks(
          Cone.LANDSCAPE, new HydrologyCache(Cone.LANDSCAPE.terrain()), files, Runnable::run);
  private final GroundLook plain = lookOf(seat(layers -> layers));

  @Test
  void seatsShareABakeUnlessTheirPaintDiffers() {
    GroundLook stretched =
        lookOf(seat(layers -> layers.withExaggeration(3).withLayout(Look.Layout.MAP)));
    GroundLook contoured = lookOf(seat(layers -> layers.withContours(true)));

    assertThat(stretched.pictures()).isSameAs(plain.pictures());
    assertThat(contoured.pictures().hash()).isNotEqualTo(plain.pictures().hash());
    assertThat(contoured.shape()).isSameAs(plain.shape());
  }

  @Test
  void aMeasurementsTintIsBakedIntoItsSeatsPicturesOnly() throws Exception {
    TerrainSession seat = seat(layers -> layers);
    washes.show(seat, "red", List.of(new UniformTint(0xff0000, 1)));
    GroundLook red = lookOf(seat);

    assertThat(greenInMiddle(red)).isLessThan(20);
    assertThat(greenInMiddle(plain)).isGreaterThan(60);
  }

  @Test
  void waterChangesTheMapButNotTheGroundsPictures() throws Exception {
    TerrainSession seat = seat(layers -> layers);
    seat.fieldwork()
        .measurement()
        .set(Measurement.of(Measurement.Tool.FLOOD).withMetres(800, 0), 0);
    GroundLook wet = lookOf(seat);

    assertThat(wet.pictures()).isSameAs(plain.pictures());
    assertThat(wet.maps().large().hash()).isNotEqualTo(plain.maps().large().hash());
    assertThat(header(open(wet.water().orElseThrow(), "all")).path("corners")).isNotEmpty();
  }

  @Test
  void aMeshsVerticesLieOnTheConeAndNoneIsInItsVoid() throws Exception {
    InputStream in = open(plain.shape(), "0/0");
    JsonNode header = header(in);
    int voids = 0;
    for (int i = 0; i < 41 * 41; i++) {
      voids += number(in) == 0 ? 1 : 0;
    }
    long vertices = number(in);
    long column = 0;
    long row = 0;
    long steps = 0;
    int onCone = 0;
    for (int i = 0; i < vertices; i++) {
      column += number(in);
      row += number(in);
      steps += number(in);
      double gap =
          steps * header.path("stepMetres").asDouble()
              - Cone.heightAt((double) column, (double) row);
      assertThat(column).isBetween(10L, 100L);
      assertThat(gap).isLessThan(0.1); // Skirts hang below it.
      onCone += gap > -0.1 ? 1 : 0;
    }

    assertThat(voids).isEqualTo(4 * 41); // at columns 0, 2.5, 5 and 7.5
    assertThat(onCone).isGreaterThan(50);
    // 1,000 m in 240 texels, and 0.35 of a texel.
    assertThat(header.path("errorMetres").asDouble()).isBetween(0.5, 1.46);
    assertThat(header.path("children")).hasSize(4);
  }

  @Test
  void aMapTileSaysWhichOfItsPixelsAreVoid() throws Exception {
    InputStream in = open(plain.maps().large(), "0/0/0");
    header(in);
    long runs = number(in);
    long voidPixels = 0;
    for (int run = 0; run < runs; run++) {
      voidPixels += number(in) * (run % 2);
    }

    assertThat(voidPixels / (384.0 * 384)).isCloseTo(10 / 101.0, within(0.005));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "1",
        "0-4",
        "00",
        "0/9",
        "0/-1",
        "0-0-0-0-0-0-0-0",
        "0-0-0-0-0-0-0-0/0",
        "../index",
        "99/0/0",
        "0/2/0",
        "0/0/99999999999"
      })
  void aNameThatIsNoFileIsNotFound(String name) {
    for (LandFiles.Folder folder : List.of(plain.shape(), plain.pictures(), plain.maps().large())) {
      assertThat(files.find(folder.hash() + "/" + name)).isEmpty();
    }
    assertThat(files.find(name)).isEmpty();
  }

  private static TerrainSession seat(UnaryOperator<LayerSettings> change) {
    TerrainSession seat = new TerrainSession(Cone.LANDSCAPE, 0);
    seat.fieldwork().changeLayers(change);
    return seat;
  }

  private GroundLook lookOf(TerrainSession seat) {
    return looks.of(GroundOrder.of(seat, washes.of(seat), 0)).join();
  }

  private byte[] fetch(LandFiles.Folder folder, String name) throws Exception {
    return files.find(folder.hash() + "/" + name).orElseThrow().call();
  }

  private int greenInMiddle(GroundLook look) throws Exception {
    int rgb = ImageIO.read(new ByteArrayInputStream(fetch(look.pictures(), "0"))).getRGB(100, 128);
    return (rgb >> 8) & 255;
  }

  private InputStream open(LandFiles.Folder folder, String name) throws Exception {
    return new InflaterInputStream(new ByteArrayInputStream(fetch(folder, name)));
  }

  private static JsonNode header(InputStream in) throws IOException {
    return new ObjectMapper().readTree(in.readNBytes((int) number(in)));
  }

  private static long number(InputStream in) throws IOException {
    long code = 0;
    for (int shift = 0, read = 128; read >= 128; shift += 7) {
      read = in.read();
      code |= (long) (read & 127) << shift;
    }
    return code % 2 == 0 ? code / 2 : -(code + 1) / 2;
  }
}
