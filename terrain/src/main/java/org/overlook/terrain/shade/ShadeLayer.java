package org.overlook.terrain.shade;

/** One coat of a picture of the ground. It may be asked for several patches at once. */
public interface ShadeLayer {
  /** Changes the colours that the layers under it have left. */
  void paint(ShadePatch patch);
}
