package org.overlook.desktop.render.map;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;
import org.overlook.core.field.symbols.MapSymbol;
import org.overlook.terrain.geo.Vector3;

class LabelRoomTest {
  private static final MapSymbol TOP =
      new MapSymbol(MapSymbol.Kind.PIN, new Vector3(0, 0, 900), "Top", 0);
  private static final MapSymbol TOWN =
      new MapSymbol(MapSymbol.Kind.PLACE, new Vector3(5, 5, 800), "Caryville", 0);

  private final LabelRoom room = new LabelRoom();

  @Test
  void aTownsNameMayNotCoverAPinsHeadButMayStandBesideIt() {
    room.keepClear(TOP, new Point2D(100, 100));

    assertThat(room.take(TOWN, new BoundingBox(70, 70, 60, 15), 0)).isFalse();
    assertThat(room.take(TOWN, new BoundingBox(115, 70, 60, 15), 0)).isTrue();
    assertThat(room.take(TOP, new BoundingBox(160, 80, 60, 15), 0)).isFalse();
  }

  @Test
  void aPlaceIsNamedOnceButANamesakeElsewhereIsNamedToo() {
    room.take(TOP, new BoundingBox(80, 48, 40, 22), 0);
    Bounds free = new BoundingBox(300, 48, 40, 22);

    assertThat(room.take(new MapSymbol(MapSymbol.Kind.POINT, TOP.at(), "Top", 0), free, 0))
        .isFalse();
    assertThat(room.take(new MapSymbol(MapSymbol.Kind.POINT, TOWN.at(), "Top", 0), free, 0))
        .isTrue();
  }

  @Test
  void anAnswerIsUnderALabelThatCoversOnlyItsEdge() {
    room.noteAnswer(new Point2D(100, 85));
    room.noteAnswer(new Point2D(133, 85));

    assertThat(room.answersUnder(new BoundingBox(70, 72, 60, 22))).isEqualTo(2);
    assertThat(room.answersUnder(new BoundingBox(70, 107, 60, 22))).isZero();
  }

  @Test
  void cardsKeepOffAPinsLabelButNotATowns() {
    Bounds label = new BoundingBox(80, 48, 40, 22);
    Bounds name = new BoundingBox(300, 48, 40, 22);
    room.keepClear(TOP, new Point2D(100, 100));
    room.take(TOP, label, 0);
    room.take(TOWN, name, 0);

    assertThat(room.inSight()).hasSize(2).contains(label).doesNotContain(name);
  }
}
