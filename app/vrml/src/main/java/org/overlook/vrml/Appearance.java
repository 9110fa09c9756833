package org.overlook.vrml;

import java.util.Optional;
import org.overlook.vrml.TextureLoader.Picture;

/** What an Appearance does to the triangles of its Shape. */
record Appearance(
    SurfaceMaterial surfaceMaterial, int rgb, Matrix onTexture, boolean repeatS, boolean repeatT) {
  private static final int WHITE = 0xffffff;
  private static final float FARTHEST_WIDTHS = 1e6f;

  static Appearance of(
      Optional<NodeInstance> appearance, Optional<Picture> picture, boolean twoSided)
      throws VrmlException {
    Optional<NodeInstance> material = child(appearance, "material");
    int rgb = WHITE;
    double gloss = 0;
    double shininess = 0;
    double opacity = 1;
    if (material.isPresent()) {
      NodeInstance given = material.get();
      rgb = rgb(given.vec("diffuseColor", 0.8f).plus(given.vec("emissiveColor", 0)));
      gloss = given.vec("specularColor", 0).dot(new Vec(1, 1, 1)) / 3;
      shininess = gloss > 0 ? given.number("shininess", 0.2f) : 0;
      opacity = 1 - given.number("transparency", 0);
    }
    SurfaceMaterial surfaceMaterial =
        new SurfaceMaterial(
            rounded(gloss),
            rounded(shininess),
            picture.map(Picture::opaque).orElse(true) ? rounded(opacity) : 1,
            twoSided,
            picture.map(Picture::texture),
            picture.map(Picture::grey).orElse(false) ? rgb : WHITE);
    Optional<NodeInstance> texture = child(appearance, "texture");
    Optional<NodeInstance> transform = child(appearance, "textureTransform");
    return new Appearance(
        surfaceMaterial,
        rgb,
        transform.isPresent() ? onTexture(transform.get()) : Matrix.IDENTITY,
        texture.isEmpty() || texture.get().flag("repeatS", true),
        texture.isEmpty() || texture.get().flag("repeatT", true));
  }

  static Optional<NodeInstance> child(Optional<NodeInstance> parent, String field)
      throws VrmlException {
    return parent.isPresent() ? parent.get().child(field) : Optional.empty();
  }

  static int rgb(Vec colour) {
    return (level(colour.x()) << 16) | (level(colour.y()) << 8) | level(colour.z());
  }

  Corner apply(Corner corner) {
    Vec texel =
        surfaceMaterial.texture().isPresent()
            ? onTexture.point(new Vec(corner.s(), corner.t(), 0))
            : Vec.ZERO;
    return new Corner(
        corner.point(),
        corner.normal(),
        confined(texel.x(), repeatS),
        confined(texel.y(), repeatT),
        corner.rgb() == Corner.UNCOLOURED ? rgb : corner.rgb());
  }

  /** The specification's Tc' = -C × S × R × C × T × Tc. */
  private static Matrix onTexture(NodeInstance transform) throws VrmlException {
    float[] centre = transform.value("center", 0, 0);
    float[] scale = transform.value("scale", 1, 1);
    float[] shift = transform.value("translation", 0, 0);
    return Matrix.translation(new Vec(-centre[0], -centre[1], 0))
        .times(Matrix.scale(new Vec(scale[0], scale[1], 1)))
        .times(Matrix.rotation(Vec.Z, transform.number("rotation", 0)))
        .times(Matrix.translation(new Vec(centre[0], centre[1], 0)))
        .times(Matrix.translation(new Vec(shift[0], shift[1], 0)));
  }

  private static float confined(double widths, boolean tiled) {
    return (float)
        (tiled ? Math.max(-FARTHEST_WIDTHS, Math.min(FARTHEST_WIDTHS, widths)) : clamped(widths));
  }

  /** To tenths, so that materials which look alike are drawn together. */
  private static double rounded(double fraction) {
    return Math.round(10 * clamped(fraction)) / 10.0;
  }

  private static int level(double fraction) {
    return (int) Math.round(255 * clamped(fraction));
  }

  private static double clamped(double fraction) {
    return Math.max(0, Math.min(1, fraction));
  }
}
