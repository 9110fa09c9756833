package org.overlook.core.field;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.core.world.RecordType;
import org.overlook.core.world.flight.OrbitView;
import org.overlook.core.world.flight.Pose;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.lesson.catalog.BundledTerrain;
import org.overlook.network.wire.Cbor;
import org.overlook.terrain.analysis.change.TerrainChange;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.grid.Terrain;
import org.overlook.terrain.mesh.Lens;
import org.overlook.terrain.shade.PixelWindow;

class FieldworkTest {
  private static final long SECOND = 1_000_000_000;

  @TempDir private Path folder;

  @Test
  void risingWaterIsOneStateThatGivesEveryLevel() {
    Fieldwork fieldwork = new Fieldwork(Optional.empty(), 0);
    fieldwork.measurement().set(Measurement.of(Measurement.Tool.FLOOD).withMetres(100, 2), SECOND);

    assertThat(
            fieldwork
                .measurement()
                .get()
                .metresAfter(fieldwork.measurement().secondsOld(11 * SECOND)))
        .isEqualTo(120);
  }

  @Test
  void aStudyThatIsNowhereIsNoState() {
    RecordType<Measurement> type =
        new RecordType<>("study", Measurement.class, measurement -> true);
    Map<String, Object> lost =
        Map.of("tool", "PROBE", "points", List.of(Map.of("east", Double.NaN, "north", 0)));
    Measurement sound =
        Measurement.of(Measurement.Tool.RULER)
            .clicked(new MapPoint(1, 2))
            .clicked(new MapPoint(3, 4));

    assertThat(type.decode(ByteBuffer.wrap(Cbor.write(lost)))).isEmpty();
    assertThat(type.decode(type.encode(sound))).contains(sound);
  }

  @Test
  void exaggerationLowersTheEyeButKeepsTheFocusInTheMiddleAndPicksTrueGround() {
    OrbitView orbit = OrbitView.still(new Vector3(0, 0, 100), 0, -30, 1000).under(5);
    Pose eye = orbit.pose();
    Lens lens = new Lens(eye.position(), eye.forward(), eye.top(), 38, 800, 600, 5);

    assertThat(eye.position().up()).isCloseTo(100 + 500 / 5.0, within(1e-9));
    assertThat(lens.pixelOf(orbit.focus()).orElseThrow().y()).isCloseTo(300, within(1e-6));
    Vector3 ground = new Vector3(120, 250, 60);
    Lens.Pixel pixel = lens.pixelOf(ground).orElseThrow();
    assertThat(lens.rayThrough(pixel.x(), pixel.y()).cross(ground.minus(eye.position())).length())
        .isLessThan(1e-6);
  }

  @Test
  void theClassGetsTheDrapeAndTheOtherTerrain() throws IOException {
    Landscape park = Landscape.of(BundledTerrain.ROCKY_MOUNTAIN);
    Terrain terrain = park.terrain();
    ComparedTerrain same =
        new ComparedTerrain(TerrainChange.between(terrain, terrain, share -> {}), true);

    ImportedLayers come =
        ImportedLayersCodec.unpack(
            new TreeMap<>(
                ImportedLayersCodec.pack(
                    new ImportedLayers(park.drape(), Optional.of(same), List.of()), park)),
            terrain);

    assertThat(come.comparison().orElseThrow().otherIsEarlier()).isTrue();
    assertThat(come.comparison().orElseThrow().inOrder().volumes().lostCubicMetres())
        .isLessThan(1e6);
    PixelWindow small = PixelWindow.whole(terrain.heights(), 40, 40);
    int[] sent = park.bake(small);
    int[] seen = park.withDrape(come.drape()).bake(small);
    assertThat(
            IntStream.range(0, sent.length)
                .map(i -> Math.abs((sent[i] >> 8 & 255) - (seen[i] >> 8 & 255)))
                .average()
                .orElseThrow())
        .isLessThan(4);
  }

  @Test
  void notesAreKeptInOrderAndExportedAsText() throws IOException {
    Notebook notebook = new Notebook(folder);
    OffsetDateTime noon = OffsetDateTime.parse("2026-05-18T12:00-07:00");
    notebook.add(
        Notebook.Note.of(
            noon.plusHours(1), "Crater", "", "", "<script>é</script>", new byte[] {1}));
    notebook.add(Notebook.Note.of(noon, "Cone", "46° N", "Height: 5 m", "First", new byte[] {2}));
    Files.writeString(folder.resolve("cut.json"), "{\"version\": 1, \"ti");

    Notebook.Pages pages = new Notebook(folder).read();

    assertThat(pages.unreadable()).containsExactly(folder.resolve("cut.json"));
    assertThat(Notebook.toHtml("Notes", pages.notes().values()))
        .containsSubsequence("Cone · 46° N · 2026-05-18 12:00", "First", "&lt;script&gt;é")
        .doesNotContain("<script>");
  }

  @Test
  void aNoteOfVersionOneOpens() throws IOException {
    Files.writeString(
        folder.resolve("1.json"),
        """
        {"version":1,"time":"2026-05-18T08:32-07:00","terrain":"T","place":"P","figures":"F","text":"Ash","jpeg":"AQI="}""");

    assertThat(new Notebook(folder).read().notes().values())
        .containsExactly(
            new Notebook.Note(1, "2026-05-18T08:32-07:00", "T", "P", "F", "Ash", "AQI="));
  }
}
