package org.overlook.core.field;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.overlook.core.world.ObjectPublisher;
import org.overlook.core.world.RecordType;
import org.overlook.network.replica.ObjectType;
import org.overlook.network.replica.Replicas;
import org.overlook.terrain.drape.Drape;
import org.overlook.terrain.overlay.UnitFinder;

/** What one station shows and measures on a terrain. One thread uses it. */
public final class Fieldwork {
  private static final ObjectType<LayerSettings> LAYERS =
      new RecordType<>("layers", LayerSettings.class, layerSettings -> true);
  private static final ObjectType<Measurement> MEASUREMENT =
      new RecordType<>(
          "study",
          Measurement.class,
          measurement ->
              measurement.metresPerSecond() == 0
                  && measurement.tool() != Measurement.Tool.RAINDROP);

  private final OverridableValue<LayerSettings> layers;
  private final OverridableValue<Measurement> measurement;
  private final ShownMaps maps = new ShownMaps(this);
  private ImportedLayers importedLayers;

  private Optional<Set<Measurement.Tool>> stopTools = Optional.empty();
  private List<KeptAttitude> keptAttitudes = List.of();
  private boolean profileWithheld;
  private boolean toolSelected;
  private boolean usedStopTool;
  private boolean wasGathered;

  public Fieldwork(Optional<Drape> drape, long nowNanos) {
    importedLayers = new ImportedLayers(drape, Optional.empty(), List.of());
    layers = new OverridableValue<>("instructor/layers", LAYERS, LayerSettings.AT_FIRST, nowNanos);
    measurement =
        new OverridableValue<>("instructor/study", MEASUREMENT, Measurement.NONE, nowNanos);
  }

  public OverridableValue<LayerSettings> layers() {
    return layers;
  }

  public OverridableValue<Measurement> measurement() {
    return measurement;
  }

  public ImportedLayers importedLayers() {
    return importedLayers;
  }

  public ShownMaps maps() {
    return maps;
  }

  /** Finds the unit of the maps that are showing at any point. It is the same until they change. */
  public UnitFinder units() {
    return maps.units();
  }

  /** The strikes and dips that are on the person's own map. */
  public List<KeptAttitude> keptAttitudes() {
    return keptAttitudes;
  }

  public void setKeptAttitudes(List<KeptAttitude> kept) {
    keptAttitudes = kept;
  }

  public void changeImportedLayers(UnaryOperator<ImportedLayers> change) {
    importedLayers = change.apply(importedLayers);
  }

  public void changeLayers(UnaryOperator<LayerSettings> change) {
    layers.set(change.apply(layers.get()), System.nanoTime());
  }

  public void changeMeasurement(UnaryOperator<Measurement> change) {
    measurement.set(change.apply(measurement.get()), System.nanoTime());
  }

  /**
   * Sets whether the person has a tool selected. While they do, a following student keeps their own
   * measurement, and the layers that the tool sets, until the instructor changes theirs.
   */
  public void setToolSelected(boolean holding) {
    usedStopTool |= holding && stopTools.isPresent();
    toolSelected = holding;
  }

  /**
   * Whether the measurement is one that this person made with a tool of the present stop. It stays
   * when the tool is put down, so that they can pin or outline their answer by it.
   */
  public boolean keepsMeasurement() {
    return usedStopTool && measurement.isOwn() && !measurement.get().points().isEmpty();
  }

  public boolean isToolSelected() {
    return toolSelected;
  }

  /**
   * Offers only the tools of a lesson's stop, or all if empty. It deselects any tool, so that
   * clicks at one stop are never added to a path from the last.
   */
  public void allow(Optional<Set<Measurement.Tool>> some, long nowNanos) {
    stopTools = some;
    usedStopTool = false;
    if (toolSelected) {
      toolSelected = false;
      measurement.set(Measurement.NONE, nowNanos);
    }
  }

  /** Takes the Profile tool away while a student is asked to sketch one, or gives it back. */
  public void withholdProfile(boolean withheld, long nowNanos) {
    if (withheld && !profileWithheld && measurement.get().tool() == Measurement.Tool.PROFILE) {
      toolSelected = false;
      measurement.set(Measurement.NONE, nowNanos);
    }
    profileWithheld = withheld;
  }

  public boolean allows(Measurement.Tool tool) {
    return !(profileWithheld && tool == Measurement.Tool.PROFILE)
        && stopTools.map(some -> some.contains(tool)).orElse(true);
  }

  /**
   * Whether a tool can be used now. A stop's questions need its tools, so those work even for a
   * student who is following.
   */
  public boolean mayUse(Measurement.Tool tool, boolean steering) {
    return allows(tool) && (steering || stopTools.isPresent());
  }

  /**
   * Publishes the layers and the measurement; the instructor calls it for each frame. Only changes
   * are sent, and nothing until one has been set, so a host with no window and no lesson leaves
   * students their own layers.
   */
  public void share(ObjectPublisher objectPublisher) {
    if (layers.wasEverSet() || measurement.wasEverSet()) {
      layers.share(objectPublisher);
      measurement.share(objectPublisher);
    }
  }

  /**
   * Takes the instructor's layers and measurement; a student calls it for each frame.
   *
   * @param gathered whether to drop what the student has set for themselves
   */
  public void follow(Replicas instructor, boolean gathered) {
    if (gathered && !wasGathered) {
      layers.dropOverride();
      usedStopTool &= toolSelected;
    }
    wasGathered = gathered;
    layers.follow(instructor, gathered && !toolSelected);
    measurement.follow(instructor, gathered && !toolSelected && !keepsMeasurement());
  }

  /** Drops what a student has set, so that the next {@link #follow} takes the instructor's. */
  public void dropOwn() {
    layers.dropOverride();
    measurement.dropOverride();
  }

  /**
   * Shows someone else's layers and measurement until {@link #showOwn}, which undoes any change
   * made meanwhile.
   */
  public void showInstead(LayerSettings theirLayers, Measurement theirs, long sinceNanos) {
    layers.showInstead(theirLayers, sinceNanos);
    measurement.showInstead(theirs, sinceNanos);
  }

  public void showOwn() {
    layers.showOwn();
    measurement.showOwn();
  }
}
