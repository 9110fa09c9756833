package org.overlook.terrain.download;

/** The USGS's pictures that can be draped. */
public enum Basemap {
  IMAGERY("USGSImageryOnly", "jpg", "USGS aerial photo"),
  TOPO("USGSTopo", "png32", "USGS topographic map");

  private final String service;
  private final String format;
  private final String title;

  Basemap(String service, String format, String title) {
    this.service = service;
    this.format = format;
    this.title = title;
  }

  String service() {
    return service;
  }

  /** JPEG suits a photograph, but would blur a map's lettering. */
  String format() {
    return format;
  }

  public String title() {
    return title;
  }
}
