package org.overlook.terrain.overlay;

/**
 * One thing on the map, made of any number of points, lines and polygons. Its texts are plain, and
 * may be empty.
 *
 * @param kind such as GNIS's "Summit"
 */
public record Feature(
    String name, String description, String kind, FeatureStyle style, FeatureGeometry shapes) {}
