package org.overlook.desktop.render.scene;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;
import org.overlook.core.classroom.aircraft.AircraftModel;
import org.overlook.vrml.Corner;
import org.overlook.vrml.MeshPart;
import org.overlook.vrml.SurfaceMaterial;
import org.overlook.vrml.Texture;
import org.overlook.vrml.Triangle;
import org.overlook.vrml.Vec;

/** A model as JavaFX meshes and materials, shared by all the aircraft that use the model. */
final class AircraftMeshes {
  /**
   * JavaFX has no vertex colours, so each colour is a block of a texture, this many pixels wide.
   */
  private static final int SWATCH_PIXELS = 4;

  private static final Map<AircraftModel, AircraftMeshes> BUILT =
      Collections.synchronizedMap(new WeakHashMap<>());

  private record Piece(TriangleMesh mesh, PhongMaterial material) {}

  private final List<Piece> pieces;
  private final double reachMetres;

  private AircraftMeshes(AircraftModel model) {
    List<MeshPart> parts = model.parts();
    reachMetres =
        parts.stream().flatMap(MeshPart::points).mapToDouble(Vec::length).max().orElseThrow();
    // Opaque parts go first, because JavaFX does not sort transparent ones.
    pieces =
        parts.stream()
            .sorted(Comparator.comparing(part -> !part.surfaceMaterial().isOpaque()))
            .map(AircraftMeshes::piece)
            .toList();
  }

  static AircraftMeshes of(AircraftModel model) {
    return BUILT.computeIfAbsent(model, AircraftMeshes::new);
  }

  /** The distance from the model's centre to its farthest point. */
  double reachMetres() {
    return reachMetres;
  }

  /** New nodes, whose x is to the right, y below and z ahead. */
  List<MeshView> views() {
    List<MeshView> views = new ArrayList<>();
    for (Piece piece : pieces) {
      MeshView view = new MeshView(piece.mesh());
      view.setMaterial(piece.material());
      views.add(view);
    }
    return views;
  }

  private static Piece piece(MeshPart part) {
    SurfaceMaterial surfaceMaterial = part.surfaceMaterial();
    List<Triangle> triangles = new ArrayList<>(part.triangles());
    if (surfaceMaterial.twoSided()) {
      part.triangles().forEach(triangle -> triangles.add(triangle.back()));
    }
    Texture texture = surfaceMaterial.texture().orElseGet(() -> paintBySwatches(triangles));
    WritableImage image = new WritableImage(texture.width(), texture.height());
    image
        .getPixelWriter()
        .setPixels(
            0,
            0,
            texture.width(),
            texture.height(),
            PixelFormat.getIntArgbInstance(),
            texture.pixels(),
            0,
            texture.width());
    int tint = surfaceMaterial.tint();
    PhongMaterial material =
        new PhongMaterial(
            Color.rgb(tint >> 16, (tint >> 8) & 255, tint & 255, surfaceMaterial.opacity()));
    material.setDiffuseMap(image);
    if (surfaceMaterial.gloss() > 0) {
      material.setSpecularColor(Color.gray(surfaceMaterial.gloss()));
      material.setSpecularPower(Math.max(4, 128 * surfaceMaterial.shininess()));
    }
    return new Piece(mesh(triangles), material);
  }

  /** Makes a texture of the triangles' colours, and points each triangle at its own. */
  private static Texture paintBySwatches(List<Triangle> triangles) {
    Map<Integer, Integer> swatches = new LinkedHashMap<>();
    triangles.forEach(triangle -> swatches.putIfAbsent(triangle.rgb(), swatches.size()));
    int across = (int) Math.ceil(Math.sqrt(swatches.size()));
    triangles.replaceAll(
        triangle -> {
          int swatch = swatches.getOrDefault(triangle.rgb(), 0);
          float s = (swatch % across + 0.5f) / across;
          float t = 1 - (Math.floorDiv(swatch, across) + 0.5f) / across;
          return triangle.map(corner -> new Corner(corner.point(), corner.normal(), s, t, 0));
        });
    List<Integer> colours = List.copyOf(swatches.keySet());
    int side = across * SWATCH_PIXELS;
    int[] pixels = new int[side * side];
    for (int i = 0; i < pixels.length; i++) {
      int swatch = i / side / SWATCH_PIXELS * across + i % side / SWATCH_PIXELS;
      pixels[i] = 0xff000000 | colours.get(Math.min(swatch, colours.size() - 1));
    }
    return new Texture(side, pixels);
  }

  /** VRML's axes become JavaFX's by half a turn about x. */
  private static TriangleMesh mesh(List<Triangle> triangles) {
    Map<Corner, Integer> numbers = new LinkedHashMap<>();
    IntBuffer faces = IntBuffer.allocate(9 * triangles.size());
    for (Triangle triangle : triangles) {
      for (Corner corner : triangle.corners()) {
        int number = numbers.computeIfAbsent(corner, any -> numbers.size());
        faces.put(number).put(number).put(number);
      }
    }
    FloatBuffer points = FloatBuffer.allocate(3 * numbers.size());
    FloatBuffer normals = FloatBuffer.allocate(3 * numbers.size());
    FloatBuffer texels = FloatBuffer.allocate(2 * numbers.size());
    for (Corner corner : numbers.keySet()) {
      put(points, corner.point());
      put(normals, corner.normal().equals(Vec.ZERO) ? Vec.Y : corner.normal().unit());
      texels.put(corner.s()).put(1 - corner.t());
    }
    TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
    mesh.getPoints().setAll(points.array());
    mesh.getNormals().setAll(normals.array());
    mesh.getTexCoords().setAll(texels.array());
    mesh.getFaces().setAll(faces.array());
    return mesh;
  }

  private static void put(FloatBuffer floats, Vec vec) {
    floats.put((float) vec.x()).put((float) -vec.y()).put((float) -vec.z());
  }
}
