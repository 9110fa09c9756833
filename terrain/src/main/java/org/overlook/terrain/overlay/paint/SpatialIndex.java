package org.overlook.terrain.overlay.paint;

import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.strtree.STRtree;

/** Finds the items that may show in a rectangle, from any number of threads. */
final class SpatialIndex<T> {
  private final List<T> items;
  private final STRtree tree = new STRtree();

  SpatialIndex(List<T> items, Function<T, Envelope> extent) {
    this.items = List.copyOf(items);
    for (int i = 0; i < items.size(); i++) {
      tree.insert(extent.apply(items.get(i)), i);
    }
    tree.build();
  }

  /**
   * The items that may show in an area. They keep their original order, so that neighbouring
   * patches agree on what is on top.
   */
  List<T> within(Envelope area) {
    var found = new BitSet();
    tree.query(area, index -> found.set((Integer) index));
    return found.stream().mapToObj(items::get).toList();
  }
}
