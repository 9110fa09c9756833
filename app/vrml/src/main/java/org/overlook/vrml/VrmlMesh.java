package org.overlook.vrml;

import java.nio.file.Path;
import java.util.List;

/**
 * What a file shows, and a sentence for each thing in it that could not be shown.
 *
 * @param files the pictures and other models that it names
 */
public record VrmlMesh(List<MeshPart> parts, List<String> warnings, List<Path> files) {
  /** The most parts that a mesh can have. */
  public static final int MOST_PARTS = 256;
}
