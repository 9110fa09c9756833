package org.overlook.web.seat;

/** One for each feature and class. It holds what the class's seats share, such as caches. */
public interface PageFeatureFactory {
  /** Called on the gateway's thread, once the student has been admitted. */
  PageFeature create(BrowserSeat seat);
}
