package org.overlook.core.storage;

import java.io.IOException;
import java.util.Map;
import org.overlook.lesson.format.SiteLoader;
import org.overlook.network.discovery.Discovery;
import org.overlook.terrain.download.ServiceSettings;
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
  public SiteLoader siteLoader() throws IOException {
    return SiteLoader.of(variables, home.cache());
  }

  public Usgs usgs() throws IOException {
    return new Usgs(ServiceSettings.of(variables), home.cache());
  }

  public Discovery discovery() {
    return new Discovery(variables);
  }
}
