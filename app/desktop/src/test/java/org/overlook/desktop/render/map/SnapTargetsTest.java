package org.overlook.desktop.render.map;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.geometry.BoundingBox;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.overlook.terrain.geo.MapPoint;

class SnapTargetsTest {
  private static final MapPoint RIM = new MapPoint(1, 2);
  private static final MapPoint RIVER = new MapPoint(3, 4);

  private final SnapTargets targets = new SnapTargets();

  /** A pin whose tip is at (110, 127), under its label. */
  @BeforeEach
  void addPin() {
    targets.addSymbol(RIM, new BoundingBox(100, 100, 20, 27));
    targets.addLabel(RIM, new BoundingBox(80, 70, 60, 20));
  }

  @Test
  void aPinsHeadTipAndLabelAllMeanItsPlace() {
    assertThat(targets.at(new Point2D(110, 102))).contains(RIM);
    assertThat(targets.at(new Point2D(110, 130))).contains(RIM);
    assertThat(targets.at(new Point2D(85, 75))).contains(RIM);
  }

  @Test
  void theGroundJustBesideAPinCanStillBeClicked() {
    assertThat(targets.at(new Point2D(110, 132))).isEmpty();
    assertThat(targets.at(new Point2D(125, 110))).isEmpty();
  }

  @Test
  void ofOverlappingPinsTheNearerIsMeant() {
    targets.addSymbol(RIVER, new BoundingBox(110, 100, 20, 27));

    assertThat(targets.at(new Point2D(114, 110))).contains(RIM);
    assertThat(targets.at(new Point2D(116, 110))).contains(RIVER);
  }

  @Test
  void aPinComesBeforeAnotherPinsLabel() {
    targets.addSymbol(RIVER, new BoundingBox(100, 50, 20, 27));

    assertThat(targets.at(new Point2D(110, 78))).contains(RIVER);
  }
}
