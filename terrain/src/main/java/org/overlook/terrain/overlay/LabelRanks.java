package org.overlook.terrain.overlay;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** How much a label matters, by the GNIS class of its feature. */
final class LabelRanks {
  /** The GNIS classes of each rank, from rank 1, the most important. */
  private static final List<String> CLASSES =
      List.of(
          "summit,populated place,crater,glacier,peak,mountain,volcano,town,city",
          "range,lake,island,bay,sea,valley,lava,falls,gap,cape",
          "ridge,reservoir,basin,plain,cliff,arch,pillar,geyser,park,forest,isthmus,beach",
          "stream,flat,swamp,bench,slope,area,channel,rapids,bend,bar,arroyo,woods,dam,trail",
          "spring,gut,canal,levee,mine,well,locale,crossing,bridge,tunnel,harbor,airport,reserve",
          "civil,census,military,building,church,school,cemetery,hospital,post office,tower,oilfield,unknown");

  private static final Map<String, Integer> BY_CLASS = new HashMap<>();

  static {
    for (int i = 0; i < CLASSES.size(); i++) {
      for (String kind : CLASSES.get(i).split(",", -1)) {
        BY_CLASS.put(kind, i + 1);
      }
    }
  }

  private LabelRanks() {}

  static boolean hasGnisClass(Feature feature) {
    return BY_CLASS.containsKey(feature.kind().toLowerCase(Locale.ROOT));
  }

  /** A feature's rank. One with no GNIS class is the teacher's own, and gets the first rank, 0. */
  static int of(Feature feature) {
    if (feature.name().isEmpty() || feature.name().endsWith("(historical)")) {
      return OverlayLabel.LEAST_RANK;
    }
    return BY_CLASS.getOrDefault(feature.kind().toLowerCase(Locale.ROOT), 0);
  }
}
