package org.overlook.core.field;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.overlook.core.world.Outlet;
import org.overlook.core.world.RecordType;
import org.overlook.network.replica.ObjectType;
import org.overlook.network.replica.Replicas;
import org.overlook.terrain.drape.Drape;
import org.overlook.terrain.overlay.PlacedOverlay;

/** What one station shows and measures on a terrain. One thread uses it. */
public final class Fieldwork {
  private static final ObjectType<Layers> LAYERS =
      new RecordType<>("layers", Layers.class, layers -> true);
  private static final ObjectType<Study> STUDY =
      new RecordType<>(
          "study",
          Study.class,
          study -> study.metresPerSecond() == 0 && study.tool() != Study.Tool.RAINDROP);

  private final Slot<Layers> layers;
  private final Slot<Study> study;
  private final Map<PlacedOverlay, Path> overlayFiles = new ConcurrentHashMap<>();
  private Extras extras;
  private Optional<Set<Study.Tool>> stopTools = Optional.empty();
  private boolean toolInHand;
  private boolean wasGathered;

  public Fieldwork(Optional<Drape> drape, long nowNanos) {
    extras = new Extras(drape, Optional.empty(), List.of());
    layers = new Slot<>("instructor/layers", LAYERS, Layers.AT_FIRST, nowNanos);
    study = new Slot<>("instructor/study", STUDY, Study.NONE, nowNanos);
  }

  public Slot<Layers> layers() {
    return layers;
  }

  public Slot<Study> study() {
    return study;
  }

  public Extras extras() {
    return extras;
  }

  /** Where overlays were read from, so that a lesson can keep them. Any thread may use it. */
  public Map<PlacedOverlay, Path> overlayFiles() {
    return overlayFiles;
  }

  public void bring(UnaryOperator<Extras> change) {
    extras = change.apply(extras);
  }

  public void relayer(UnaryOperator<Layers> change) {
    layers.set(change.apply(layers.get()), System.nanoTime());
  }

  public void restudy(UnaryOperator<Study> change) {
    study.set(change.apply(study.get()), System.nanoTime());
  }

  /**
   * A student who rides with the class keeps their own measurement, and the layers that its tool
   * sets, while they hold a tool and until the instructor changes theirs.
   */
  public void setToolInHand(boolean holding) {
    toolInHand = holding;
  }

  public boolean hasToolInHand() {
    return toolInHand;
  }

  /**
   * Offers only the tools of a lesson's stop, or else all. The tool in hand is put down, so that
   * clicks at one stop are never added to a path from the last.
   */
  public void allow(Optional<Set<Study.Tool>> some, long nowNanos) {
    stopTools = some;
    if (toolInHand) {
      toolInHand = false;
      study.set(Study.NONE, nowNanos);
    }
  }

  public boolean allows(Study.Tool tool) {
    return stopTools.map(some -> some.contains(tool)).orElse(true);
  }

  /**
   * A stop's questions need its tools, so those work for a student who rides with the class, too.
   */
  public boolean mayUse(Study.Tool tool, boolean steering) {
    return allows(tool) && (steering || stopTools.isPresent());
  }

  /**
   * The instructor calls it for each frame. Only changes are sent, and nothing until something has
   * been set: a host with no window and no lesson leaves students their own layers.
   */
  public void share(Outlet outlet) {
    if (layers.wasEverSet() || study.wasEverSet()) {
      layers.share(outlet);
      study.share(outlet);
    }
  }

  /**
   * A student calls it for each frame.
   *
   * @param gathered whether to drop what the student has set for themselves
   */
  public void follow(Replicas instructor, boolean gathered) {
    if (gathered && !wasGathered) {
      layers.giveUp();
    }
    wasGathered = gathered;
    layers.follow(instructor, gathered && !toolInHand);
    study.follow(instructor, gathered && !toolInHand);
  }
}
