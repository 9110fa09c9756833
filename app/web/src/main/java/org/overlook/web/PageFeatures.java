package org.overlook.web;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.web.follow.FollowFeature;
import org.overlook.web.seat.ClassFiles;
import org.overlook.web.seat.PageFeatureFactory;

/**
 * The features of the student's page, for one class. Their other halves are listed in the page's
 * features.js.
 *
 * @param landscape the one that all the class's seats share
 */
record PageFeatures(Landscape landscape, ClassFiles files, Executor worker) {
  /** In the order in which they are called. */
  List<PageFeatureFactory> factories() {
    List<PageFeatureFactory> all = new ArrayList<>();
    all.add(FollowFeature::new);

    // The lesson

    // The land

    // The people

    return all;
  }
}
