package org.overlook.core.storage;

import java.io.IOException;
import java.util.Map;
import org.overlook.lesson.format.Sites;
import org.overlook.network.discovery.Discovery;
import org.overlook.terrain.download.Services;
import org.overlook.terrain.download.Usgs;

/**
 * What the environment variables decide: the folders, where terrain is found, and whether the
 * network may be used. The launcher reads the variables, and hands this to whatever needs them.
 */
public record Environment(Home home, Map<String, String> variables) {
  public static Environment of(Map<String, String> variables) {
    return new Environment(Home.of(variables), variables);
  }

  /** Where lessons find their terrain. */
  public Sites sites() throws IOException {
    return Sites.of(variables, home.cache());
  }

  public Usgs usgs() throws IOException {
    return new Usgs(Services.of(variables), home.cache());
  }

  public Discovery discovery() {
    return new Discovery(variables);
  }
}
