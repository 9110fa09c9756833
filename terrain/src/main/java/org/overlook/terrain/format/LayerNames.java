package org.overlook.terrain.format;

import java.util.regex.Pattern;

/**
 * Tells elevation by its name from the layers that come with it, on the same grid and in the same
 * format.
 */
final class LayerNames {
  /** In rising order of how likely a layer is to be the elevation. */
  enum Kind {
    SIDE_LAYER,
    UNKNOWN,
    ELEVATION
  }

  private static final Pattern BETWEEN_WORDS =
      Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})");

  private static final Pattern ELEVATION =
      Pattern.compile(
          "(?i)d[etsh]m|dgm|mn[ts]|md[et]|ned|z|hgt|elev|.*elevation|heights?|altitude|topo(graphy)?|bathy(metry)?");

  /**
   * Words for layers that are not elevation. The abbreviations are those of Copernicus, TanDEM-X,
   * ASTER, NASADEM, ALOS, GEBCO and ArcticDEM.
   */
  private static final Pattern SIDE_LAYER =
      Pattern.compile(
          "(?i).*(shade|shaded|slope|aspect|mask|curvature|roughness|accumulation)|relief|counts?|errors?|uncertainty|quality|std(ev)?|intensity|ortho|browse|preview|thumb(nail)?|matchtag|flow(acc|dir)?|fac|fdr|tri|tpi|twi|chm"
              + "|num|msk|stk|err|qa|ql|hs|edm|flm|hem|wbm|acm|amp|cov|lsm|swb|att|tid|sid|mad");

  private LayerNames() {}

  /**
   * The last recognised word decides: "dem_slope" is a slope, and "north_slope_dem" is elevation.
   */
  static Kind kindOf(String name) {
    return BETWEEN_WORDS
        .splitAsStream(name)
        .map(
            word ->
                ELEVATION.matcher(word).matches()
                    ? Kind.ELEVATION
                    : SIDE_LAYER.matcher(word).matches() ? Kind.SIDE_LAYER : Kind.UNKNOWN)
        .reduce(Kind.UNKNOWN, (earlier, later) -> later == Kind.UNKNOWN ? earlier : later);
  }
}
