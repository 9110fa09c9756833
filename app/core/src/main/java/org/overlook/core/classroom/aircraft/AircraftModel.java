package org.overlook.core.classroom.aircraft;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import org.overlook.vrml.Matrix;
import org.overlook.vrml.MeshPart;
import org.overlook.vrml.Vec;
import org.overlook.vrml.VrmlFiles;
import org.overlook.vrml.VrmlMesh;

/**
 * What an aircraft looks like, centred and scaled, with its nose towards VRML's -z and its top
 * towards y. A custom model is its packed bytes, so its owner sees just what classmates do.
 */
public final class AircraftModel {
  /** The longest side of every model. */
  public static final double SIZE_METRES = 11;

  /** What everyone flies until they choose. */
  public static final AircraftModel DEFAULT = new AircraftModel("tourer");

  /** The models that come with Overlook. Their ids are stored and sent, so they never change. */
  public static final List<AircraftModel> SHIPPED =
      List.of(
          DEFAULT,
          new AircraftModel("glider"),
          new AircraftModel("biplane"),
          new AircraftModel("jet"));

  /** A model, and a sentence for each thing in its file that it does not show. */
  public record Reading(AircraftModel model, List<String> warnings) {}

  private final String id;
  private final byte[] packed;

  private AircraftModel(String shippedId) {
    this.id = shippedId;
    this.packed = new byte[0];
  }

  private AircraftModel(byte[] packed) {
    this.id = DigestUtils.sha256Hex(packed);
    this.packed = packed;
  }

  /** Reads a VRML97 file, or says why not in words for the user. It may take seconds. */
  public static Reading read(Path file) throws IOException {
    VrmlMesh mesh = VrmlFiles.read(file);
    List<MeshPart> whole = ModelFitter.noseForward(ModelFitter.centred(mesh.parts()));
    List<MeshPart> light = MeshSimplifier.within(ModelCodec.MOST_TRIANGLES, whole);
    if (light.isEmpty()) {
      throw new IOException(
          file.getFileName() + " is made of pieces too small to see. Choose another model.");
    }
    List<String> warnings = new ArrayList<>(mesh.warnings());
    if (MeshSimplifier.count(light) < MeshSimplifier.count(whole)) {
      warnings.add(
          String.format(
              Locale.US,
              "Its %,d triangles are simplified to %,d, to keep the view smooth.",
              MeshSimplifier.count(whole),
              MeshSimplifier.count(light)));
    }
    return new Reading(new AircraftModel(ModelCodec.pack(light)), List.copyOf(warnings));
  }

  /**
   * Reads what {@link #packed} gave. It is safe on untrusted bytes, and throws unless they are a
   * valid model.
   */
  public static AircraftModel unpack(byte[] packed) throws IOException {
    ModelCodec.check(packed);
    return new AircraftModel(packed.clone());
  }

  public static Optional<AircraftModel> shipped(String id) {
    return SHIPPED.stream().filter(model -> model.id.equals(id)).findFirst();
  }

  /** A shipped model's name, or the SHA-256 of a custom one's bytes. */
  public String id() {
    return id;
  }

  public boolean isCustom() {
    return packed.length > 0;
  }

  /** The bytes that are stored and sent. Empty for a shipped model. */
  public ByteBuffer packed() {
    return ByteBuffer.wrap(packed).asReadOnlyBuffer();
  }

  /** The model's triangles, which are decoded again at each call. */
  public List<MeshPart> parts() {
    try {
      return isCustom() ? ModelCodec.unpack(packed) : shippedParts();
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  /** A custom model that is this one after a quarter turn about an axis. */
  public AircraftModel turned(Vec axis) {
    return new AircraftModel(
        ModelCodec.pack(ModelFitter.moved(parts(), Matrix.rotation(axis, Math.PI / 2))));
  }

  private List<MeshPart> shippedParts() throws IOException {
    String name = id + ".wrl";
    try (InputStream text =
        Objects.requireNonNull(AircraftModel.class.getResourceAsStream(name), name)) {
      return ModelFitter.centred(VrmlFiles.read(name, text, Path.of(name)).parts());
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof AircraftModel model && id.equals(model.id);
  }

  @Override
  public int hashCode() {
    return id.hashCode();
  }

  @Override
  public String toString() {
    return id;
  }
}
