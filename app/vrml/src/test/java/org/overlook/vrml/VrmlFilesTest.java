package org.overlook.vrml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.zip.GZIPOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VrmlFilesTest {
  private static final String HEADER = "#VRML V2.0 utf8\n";
  private static final String CUBE = "Shape { geometry Box {} }";

  @TempDir private Path scratch;
  private Path folder;

  @BeforeEach
  void makeFolder() throws IOException {
    folder = Files.createDirectory(scratch.resolve("model"));
  }

  /** A volume is positive only if the surface is closed and faces outwards. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Shape { geometry Box { size 1 2 3 } }                                      | 6      | 0
          Shape { geometry Sphere { radius 2 } }                                     | 33.51  | 7
          Shape { geometry Cylinder { radius 2 height 3 } }                          | 37.70  | 3
          Shape { geometry Cone { bottomRadius 2 height 3 } }                        | 12.57  | 3
          Shape { geometry Extrusion { spine [ 0 0 0, 0 3 0 ] } }                    | 12     | 0
          Transform { scale -1 2 1 children Shape { geometry Box {} } }              | 16     | 0
          Group { children [ DEF A Shape { geometry Box {} } USE A ] }               | 16     | 0
          Transform { DEF A Transform { children Shape { geometry Box {} } } USE A } | 16     | 0
          Transform { Shape { geometry Box {} } scale 2 1 1 children Shape { geometry Box {} } } | 32 | 0
          Switch { whichChoice 1 Group {} Shape { geometry Box {} } }                | 8      | 0
          LOD { level [ Shape { geometry Box {} } Shape { geometry Sphere {} } ] }   | 8      | 0
          Switch { whichChoice 1 choice [ Group {} Shape { geometry Box {} } ] }     | 8      | 0
          Switch { choice Shape { geometry Cone {} } } Shape { geometry Box {} }     | 8      | 0
          """)
  void solidsHaveTheirVolumes(String scene, double volume, double percentLostToFacets)
      throws IOException {
    double found = 0;
    for (Triangle it : triangles(read(scene))) {
      found += it.a().point().dot(it.b().point().cross(it.c().point())) / 6;
    }
    assertThat(found).isBetween(volume * (1 - percentLostToFacets / 100) - 1e-9, volume + 1e-9);
  }

  @Test
  void aTransformScalesThenTurnsAboutItsCentreThenMoves() throws IOException {
    VrmlMesh mesh =
        read(
            "Transform { translation 10 0 0 rotation 0 0 1 1.5707963 scale 3 1 1 center 1 0 0 children "
                + CUBE
                + " }");

    Bounds box = Bounds.of(mesh.parts());
    assertThat(box.low().minus(new Vec(10, -6, -1)).length()).isLessThan(1e-5);
    assertThat(box.high().minus(new Vec(12, 0, 1)).length()).isLessThan(1e-5);
  }

  @Test
  void prototypesPassFieldsDownAndKeepTheirDefaults() throws IOException {
    VrmlMesh mesh =
        read(
            """
            PROTO Brick [ field SFVec3f size 2 2 2 exposedField SFColor paint 0 0 1 ] {
              Shape { geometry Box { size IS size }
                appearance Appearance { material Material { diffuseColor IS paint } } } }
            PROTO Plank [ field SFColor tint 0 1 0 ] { Brick { size 8 1 1 paint IS tint } }
            Brick {} Plank {} Plank { tint 1 0 0 }
            """);

    assertThat(triangles(mesh).stream().map(Triangle::rgb).distinct())
        .containsExactly(0x0000ff, 0x00ff00, 0xff0000);
    assertThat(Bounds.of(mesh.parts()).size()).isEqualTo(new Vec(8, 2, 2));
  }

  @Test
  void aConcaveFaceKeepsItsNotch() throws IOException {
    VrmlMesh mesh =
        read(
            """
            Shape { geometry IndexedFaceSet { coordIndex [ 0 1 2 3 4 5 ]
              coord Coordinate { point [ 2 1 0, 1 1 0, 1 2 0, 0 2 0, 0 0 0, 2 0 0 ] } } }
            """);

    assertThat(triangles(mesh).stream().mapToDouble(Triangle::area).sum()).isEqualTo(3);
  }

  @Test
  void scriptsRoutesAndSensorsArePassedOver() throws IOException {
    VrmlMesh mesh =
        read(
            """
            DEF S Script { eventIn SFTime go field SFNode me USE S url "javascript: } # \\" {" }
            DEF T TouchSensor {} ROUTE T.touchTime TO S.go
            EXTERNPROTO Far [ field SFFloat size ] "far.wrl" Far { size 2 }
            """
                + CUBE);

    assertThat(triangles(mesh)).hasSize(12);
  }

  @Test
  void howeverItWasSavedItIsTheSameModel() throws IOException {
    VrmlMesh plain = read(CUBE);
    for (byte[] saved :
        List.of(
            gzipped((HEADER + CUBE).getBytes(UTF_8)),
            ("\ufeff" + HEADER + CUBE).getBytes(UTF_8),
            (HEADER + CUBE).getBytes(StandardCharsets.UTF_16),
            (HEADER + CUBE).replace('\n', '\r').getBytes(UTF_8))) {
      assertThat(VrmlFiles.read(Files.write(folder.resolve("a.wrl"), saved))).isEqualTo(plain);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"Skin 1.png", "./SKIN%201.PNG", "C:\\Users\\Ada\\Skin 1.png"})
  void aPictureBesideTheModelIsFoundHoweverItIsNamed(String url) throws IOException {
    savePicture(folder.resolve("Skin 1.png"));

    VrmlMesh mesh = read(textured(url));

    assertThat(mesh.parts().get(0).surfaceMaterial().texture().orElseThrow().pixels())
        .containsExactly(0xff123456);
    assertThat(mesh.warnings()).isEmpty();
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Links need privileges.")
  void nothingIsReadFromOutsideTheFolder() throws IOException {
    Path outside = savePicture(scratch.resolve("private.png"));
    Files.writeString(scratch.resolve("other.wrl"), HEADER + CUBE);
    Files.createSymbolicLink(folder.resolve("link.png"), outside);
    Files.createSymbolicLink(folder.resolve("up"), scratch);

    for (String url :
        List.of(
            "../private.png",
            "%2e%2e/private.png",
            outside.toString(),
            outside.toUri().toString(),
            "link.png",
            "up/private.png")) {
      VrmlMesh mesh = read(textured(url) + " Inline { url [ \"../other.wrl\" \"up/other.wrl\" ] }");

      assertThat(mesh.parts().get(0).surfaceMaterial().texture()).as(url).isEmpty();
      assertThat(triangles(mesh)).hasSize(12);
      assertThat(mesh.warnings())
          .hasSize(2)
          .allMatch(it -> it.contains("not in the model’s folder"));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          '#VRML V1.0 ascii'  | is VRML 1.0
          '#X3D V3.0 utf8'    | is X3D
          PK                  | is a zip archive
          solid cube          | is not a VRML97 model
          ''                  | is not a VRML97 model
          """)
  void otherFormatsAreNamed(String start, String complaint) throws IOException {
    Path file = Files.writeString(folder.resolve("a.wrl"), start);

    assertThatThrownBy(() -> VrmlFiles.read(file)).hasMessageContaining("a.wrl " + complaint);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Shape { geometry Box {                      | cut short
          Shape { geometry Box { size 1 2 } }         | line 2: in “Box”, its size has 2 numbers
          Shape { geometry Box { size 1 2 1e99 } }    | too large a number
          USE Wing Group {}                           | “Wing” is used before it is defined
          Viewpoint {}                                | no surfaces
          DEF A Group { children USE A }              | contains itself
          Inline { url "a.wrl" }                      | contains itself
          """)
  void aDamagedModelIsExplained(String scene, String complaint) {
    assertRefused(scene, complaint);
  }

  @Test
  void nestingIsLimited() throws IOException {
    IntFunction<String> nested =
        depth -> "Group { children ".repeat(depth) + CUBE + "}".repeat(depth);

    assertThat(triangles(read(nested.apply(90)))).hasSize(12);
    assertRefused(nested.apply(50_000), "nested more than 100 deep");
  }

  @Test
  void doublingFortyTimesIsRefused() {
    StringBuilder uses = new StringBuilder("DEF N0 Group {}");
    StringBuilder prototypes = new StringBuilder("PROTO N0 [] { Group {} }");
    for (int i = 0; i < 40; i++) {
      uses.append(" DEF N%d Group { children [ USE N%d USE N%<d ] }".formatted(i + 1, i));
      prototypes.append(
          " PROTO N%d [] { Group { children [ N%d {} N%<d {} ] } }".formatted(i + 1, i));
    }

    assertRefused(uses.toString(), "more than 200,000 nodes");
    assertRefused(prototypes + " N40 {}", "more than 200,000 nodes");
    assertRefused(
        "DEF A Shape { geometry Sphere {} }" + " USE A".repeat(2000), "250,000 triangles");
  }

  @Test
  void aSmallFileThatUnpacksToTooMuchIsRefused() throws IOException {
    Path file = Files.write(folder.resolve("a.wrz"), gzipped(new byte[33 << 20]));

    assertThatThrownBy(() -> VrmlFiles.read(file)).hasMessageContaining("larger than 32 MB");
  }

  private void assertRefused(String scene, String complaint) {
    assertThatThrownBy(() -> read(scene))
        .isInstanceOf(VrmlException.class)
        .hasMessageContaining(complaint);
  }

  private VrmlMesh read(String scene) throws IOException {
    return VrmlFiles.read(Files.writeString(folder.resolve("a.wrl"), HEADER + scene));
  }

  private static List<Triangle> triangles(VrmlMesh mesh) {
    return mesh.parts().stream().flatMap(part -> part.triangles().stream()).toList();
  }

  private static String textured(String url) {
    return "Shape { geometry Box {} appearance Appearance { texture ImageTexture { url \""
        + url
        + "\" } } }";
  }

  private static Path savePicture(Path file) throws IOException {
    BufferedImage picture = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
    picture.setRGB(0, 0, 0x123456);
    ImageIO.write(picture, "png", file.toFile());
    return file;
  }

  private static byte[] gzipped(byte[] plain) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(plain);
    }
    return bytes.toByteArray();
  }
}
