package org.overlook.terrain.shade;

/**
 * One layer of a picture of the ground. Several threads may call it at once, each with its own
 * patch.
 */
public interface ShadeLayer {
  /** Changes the colours that the layers under it have left. */
  void paint(ShadePatch patch);
}
