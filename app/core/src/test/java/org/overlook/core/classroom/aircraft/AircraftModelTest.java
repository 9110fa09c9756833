package org.overlook.core.classroom.aircraft;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.overlook.vrml.Bounds;
import org.overlook.vrml.MeshPart;
import org.overlook.vrml.Triangle;
import org.overlook.vrml.Vec;

class AircraftModelTest {
  /** A body 10 long along x, far from the origin, with a fin 2 high at its low end. */
  private static final String SIDEWAYS =
      """
      Transform { translation 500 40 -70 children [
        Shape { geometry Box { size 10 1 4 } }
        Transform { translation -4.5 1.5 0 children Shape { geometry Box { size 1 2 .2 } } } ] }
      """;

  @TempDir private Path folder;

  @Test
  void shippedAircraftAreLightToDraw() {
    assertThat(AircraftModel.SHIPPED).hasSizeGreaterThanOrEqualTo(3);
    for (AircraftModel model : AircraftModel.SHIPPED) {
      List<MeshPart> parts = model.parts();
      assertFitted(parts);
      assertThat(MeshSimplifier.count(parts)).isBetween(300, 1200);
      assertThat(parts).hasSizeLessThanOrEqualTo(2);
    }
  }

  @Test
  void aModelIsCentredScaledAndTurnedSoThatItsFinIsBehind() throws IOException {
    List<MeshPart> parts = Models.read(folder, SIDEWAYS).model().parts();

    assertFitted(parts);
    assertThat(Bounds.of(parts).size().minus(new Vec(4.4, 3.3, 11)).length()).isLessThan(0.001);
    assertThat(parts.get(0).points().filter(point -> point.y() > 1))
        .isNotEmpty()
        .allMatch(point -> point.z() > 4.3);
  }

  @Test
  void fourQuarterTurnsLoseNothing() throws IOException {
    AircraftModel model = Models.read(folder, SIDEWAYS).model();

    AircraftModel tipped = model.turned(Vec.X);

    assertThat(Bounds.of(tipped.parts()).size().y()).isCloseTo(11, within(0.001));
    assertThat(tipped.turned(Vec.X).turned(Vec.X).turned(Vec.X)).isEqualTo(model);
  }

  @Test
  void aHeavyModelIsSimplifiedAndKeepsItsSurface() throws IOException {
    String sheet =
        "Shape { geometry ElevationGrid { xDimension 121 zDimension 121 height ["
            + " 0".repeat(121 * 121)
            + "] } }";

    AircraftModel.Reading read = Models.read(folder, sheet);

    List<Triangle> triangles = read.model().parts().get(0).triangles();
    assertThat(triangles).hasSizeBetween(5000, 10_000);
    assertThat(triangles.stream().mapToDouble(Triangle::area).sum()).isBetween(0.95 * 121, 121.1);
    assertThat(read.warnings()).singleElement().asString().contains("28,800 triangles");
  }

  @Test
  void aLargePictureIsShrunk() throws IOException {
    AircraftModel model = Models.noisy(folder, 1024, 1);

    assertThat(model.parts().get(0).surfaceMaterial().texture().orElseThrow().width())
        .isEqualTo(256);
  }

  @Test
  void theLockerKeepsAModelWhoseFileHasGoneAndRefusesADamagedCopy() throws IOException {
    AircraftModel model = Models.read(folder, SIDEWAYS).model();
    SavedModelStore savedModelStore = new SavedModelStore(folder.resolve("settings"));
    assertThat(savedModelStore.load()).isEmpty();

    savedModelStore.save(model);
    Files.delete(folder.resolve("own.wrl"));

    assertThat(savedModelStore.load()).contains(model);
    Files.write(folder.resolve("settings/own.aircraft"), Arrays.copyOf(Models.bytes(model), 30));
    assertThatIOException().isThrownBy(savedModelStore::load).withMessageContaining("file again");
  }

  @Test
  void packedBytesPastALimitOrOfALaterVersionAreRefused() throws IOException {
    AircraftModel model = Models.read(folder, SIDEWAYS).model();
    MeshPart part = model.parts().get(0);
    IntFunction<byte[]> of =
        count ->
            ModelCodec.pack(
                List.of(
                    new MeshPart(
                        part.surfaceMaterial(),
                        Collections.nCopies(count, part.triangles().get(0)))));
    byte[] later = Models.bytes(model);
    later[0] = 2;

    assertThat(MeshSimplifier.count(AircraftModel.unpack(of.apply(10_000)).parts()))
        .isEqualTo(10_000);
    for (byte[] unsound : List.of(of.apply(10_001), of.apply(0), later, new byte[0])) {
      assertThatIOException().isThrownBy(() -> AircraftModel.unpack(unsound));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"Wuson", "bot2", "jet", "sextant", "warbird", "xwing_planet"})
  void realModelsLoad(String name) throws IOException {
    List<MeshPart> parts = AircraftModel.read(real(name)).model().parts();

    assertFitted(parts);
    assertThat(MeshSimplifier.count(parts)).isGreaterThan(200);
  }

  @Test
  void theRealJetShowsItsPaintAndNotTheCoatWhosePictureIsMissing() throws IOException {
    AircraftModel.Reading jet = AircraftModel.read(real("jet"));

    assertThat(jet.model().parts())
        .singleElement()
        .matches(part -> part.surfaceMaterial().texture().isPresent());
    assertThat(jet.warnings()).anyMatch(warning -> warning.contains("t-spec-c.png"));
  }

  @Test
  void theRealVrml1FileIsRefusedByName() {
    Path file = real("hangglider_vrml1");

    assertThatIOException()
        .isThrownBy(() -> AircraftModel.read(file))
        .withMessageContaining("VRML 1.0");
  }

  private static void assertFitted(List<MeshPart> parts) {
    assertThat(Bounds.of(parts).longestSide()).isCloseTo(11, within(0.001));
    assertThat(Bounds.of(parts).centre().length()).isLessThan(0.001);
  }

  /** Without ../shared/data the test is skipped, or fails in CI. */
  private static Path real(String name) {
    Path data = Path.of(System.getProperty("overlook.root", ".."), "../shared/data/models");
    assumeTrue(Files.isDirectory(data) || "true".equals(System.getenv("CI")), "No " + data);
    return data.resolve(name + ".wrl");
  }
}
