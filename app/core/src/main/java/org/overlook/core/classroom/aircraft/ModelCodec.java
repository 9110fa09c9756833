package org.overlook.core.classroom.aircraft;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.overlook.vrml.Corner;
import org.overlook.vrml.MeshPart;
import org.overlook.vrml.SurfaceMaterial;
import org.overlook.vrml.Texture;
import org.overlook.vrml.Triangle;
import org.overlook.vrml.Vec;
import org.overlook.vrml.VrmlMesh;

/**
 * A custom model as it is stored and sent; docs/reference/stored-formats.md has the layout. It
 * holds no text and no compressed picture, and its numbers are fixed-point, so any value of them is
 * safe to draw.
 */
final class ModelCodec {
  static final int MOST_TRIANGLES = 10_000;
  static final int MOST_PIXELS = 1 << 17;
  static final int MOST_BYTES = 1_200_000;

  private static final byte VERSION = 1;
  private static final int LONGEST_SIDE_PIXELS = 512;
  private static final int MOST_TEXTURES = 64;
  private static final int TRIANGLE_BYTES = 3 * 20;
  private static final double PER_METRE = Short.MAX_VALUE / (AircraftModel.SIZE_METRES / 2);
  private static final float PER_WIDTH = 4096;

  private record Section(SurfaceMaterial material, ByteBuffer triangles) {}

  private ModelCodec() {}

  /** Takes centred parts within the limit of triangles, and shrinks their textures to fit. */
  static byte[] pack(List<MeshPart> parts) {
    List<Texture> textures =
        parts.stream()
            .flatMap(part -> part.surfaceMaterial().texture().stream())
            .distinct()
            .toList();
    ByteBuffer out = ByteBuffer.allocate(MOST_BYTES).put((byte) textures.size());
    for (Texture texture : shrunk(textures)) {
      out.putShort((short) texture.width()).putShort((short) texture.height());
      Arrays.stream(texture.pixels()).forEach(out::putInt);
    }
    out.putShort((short) parts.size());
    for (MeshPart part : parts) {
      SurfaceMaterial surfaceMaterial = part.surfaceMaterial();
      out.put(percent(surfaceMaterial.gloss())).put(percent(surfaceMaterial.shininess()));
      out.put(percent(surfaceMaterial.opacity())).put((byte) (surfaceMaterial.twoSided() ? 1 : 0));
      out.put(surfaceMaterial.texture().map(textures::indexOf).orElse(-1).byteValue());
      out.putInt(surfaceMaterial.tint()).putShort((short) part.triangles().size());
      part.triangles().forEach(triangle -> triangle.corners().forEach(corner -> put(out, corner)));
    }
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    packed.write(VERSION);
    try (OutputStream deflated = new DeflaterOutputStream(packed)) {
      deflated.write(out.array(), 0, out.position());
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return packed.toByteArray();
  }

  /**
   * Throws unless the bytes are a valid model. It builds no triangles, so it is quick enough for
   * the network's thread.
   */
  static void check(byte[] packed) throws IOException {
    sections(packed);
  }

  static List<MeshPart> unpack(byte[] packed) throws IOException {
    List<MeshPart> parts = new ArrayList<>();
    for (Section section : sections(packed)) {
      ByteBuffer in = section.triangles();
      List<Triangle> triangles = new ArrayList<>();
      while (in.hasRemaining()) {
        triangles.add(new Triangle(corner(in), corner(in), corner(in)));
      }
      parts.add(new MeshPart(section.material(), triangles));
    }
    return parts;
  }

  private static List<Texture> shrunk(List<Texture> textures) {
    List<Texture> small = textures;
    int side = 2 * LONGEST_SIDE_PIXELS;
    do {
      int longest = side / 2;
      small = small.stream().map(texture -> texture.within(longest)).toList();
      side = longest;
    } while (small.stream().mapToInt(each -> each.width() * each.height()).sum() > MOST_PIXELS);
    return small;
  }

  private static List<Section> sections(byte[] packed) throws IOException {
    within(packed.length, 1, MOST_BYTES);
    within(packed[0], VERSION, VERSION);
    try (InputStream inflated =
        new InflaterInputStream(new ByteArrayInputStream(packed, 1, packed.length - 1))) {
      ByteBuffer in = ByteBuffer.wrap(inflated.readNBytes(MOST_BYTES));
      List<Texture> textures = textures(in);
      List<Section> sections = new ArrayList<>();
      int spare = MOST_TRIANGLES;
      for (int left = within(in.getShort(), 1, VrmlMesh.MOST_PARTS); left > 0; left--) {
        SurfaceMaterial surfaceMaterial = surfaceMaterial(in, textures);
        int count = within(in.getShort(), 1, spare);
        spare -= count;
        byte[] triangles = new byte[count * TRIANGLE_BYTES];
        in.get(triangles);
        sections.add(new Section(surfaceMaterial, ByteBuffer.wrap(triangles)));
      }
      within(in.remaining(), 0, 0);
      return sections;
    } catch (BufferUnderflowException cutShort) {
      throw new IOException("A packed aircraft is cut short", cutShort);
    }
  }

  private static List<Texture> textures(ByteBuffer in) throws IOException {
    List<Texture> textures = new ArrayList<>();
    int spare = MOST_PIXELS;
    for (int left = within(in.get(), 0, MOST_TEXTURES); left > 0; left--) {
      int width = within(in.getShort(), 1, LONGEST_SIDE_PIXELS);
      int height = within(in.getShort(), 1, LONGEST_SIDE_PIXELS);
      int[] pixels = new int[within(width * height, 1, spare)];
      spare -= pixels.length;
      Arrays.setAll(pixels, any -> in.getInt());
      textures.add(new Texture(width, pixels));
    }
    return textures;
  }

  private static SurfaceMaterial surfaceMaterial(ByteBuffer in, List<Texture> textures)
      throws IOException {
    double gloss = within(in.get(), 0, 100) / 100.0;
    double shininess = within(in.get(), 0, 100) / 100.0;
    double opacity = within(in.get(), 0, 100) / 100.0;
    boolean twoSided = in.get() != 0;
    int index = within(in.get(), -1, textures.size() - 1);
    Optional<Texture> texture = index < 0 ? Optional.empty() : Optional.of(textures.get(index));
    return new SurfaceMaterial(
        gloss, shininess, opacity, twoSided, texture, in.getInt() & 0xffffff);
  }

  private static void put(ByteBuffer out, Corner corner) {
    Vec point = corner.point().times(PER_METRE);
    Vec normal = corner.normal().times(Byte.MAX_VALUE);
    for (double along : new double[] {point.x(), point.y(), point.z()}) {
      out.putShort((short) Math.max(-Short.MAX_VALUE, Math.min(Short.MAX_VALUE, Math.rint(along))));
    }
    for (double along : new double[] {normal.x(), normal.y(), normal.z()}) {
      out.put((byte) Math.rint(along));
    }
    out.putInt(Math.round(corner.s() * PER_WIDTH)).putInt(Math.round(corner.t() * PER_WIDTH));
    out.put((byte) (corner.rgb() >> 16)).putShort((short) corner.rgb());
  }

  private static Corner corner(ByteBuffer in) {
    return new Corner(
        new Vec(in.getShort(), in.getShort(), in.getShort()).times(1 / PER_METRE),
        new Vec(in.get(), in.get(), in.get()).times(1.0 / Byte.MAX_VALUE),
        in.getInt() / PER_WIDTH,
        in.getInt() / PER_WIDTH,
        ((in.get() & 0xff) << 16) | (in.getShort() & 0xffff));
  }

  private static byte percent(double fraction) {
    return (byte) Math.round(100 * fraction);
  }

  private static int within(int value, int least, int most) throws IOException {
    if (value < least || value > most) {
      throw new IOException(
          "A packed aircraft has " + value + " where it may have " + least + " to " + most);
    }
    return value;
  }
}
