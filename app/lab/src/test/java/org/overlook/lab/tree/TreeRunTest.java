package org.overlook.lab.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.overlook.lab.tree.TreeResult.Station;
import org.overlook.lab.tree.TreeResult.Summary;
import org.overlook.network.sim.Link;

/** The expected values are worked out from the script and the link's definition. */
class TreeRunTest {
  /** A millisecond, and jitter with a mean of half of one. */
  private static final double HOP_MILLIS = 1.5;

  private static TreeResult run(int stations, int fanOut, TestObject object) {
    return TreeRun.run(new TreeCondition(stations, fanOut, object, Link.LAN, 1));
  }

  @Test
  void anAvatarIsLateByTheSumOfItsHopsAndIsSeenToBe() {
    TreeResult chain = run(10, 1, TestObject.AVATAR);

    assertThat(chain.summary())
        .extracting(Summary::updatesFastPhase, Summary::updatesSlowPhase, Summary::updatesRestPhase)
        .containsExactly(5 * 20, 5 * 5, 0);
    assertThat(chain.summary().busiestStationMessages()).isEqualTo(2 * 125);
    for (Station station : chain.stations().subList(1, 10)) {
      double hops = HOP_MILLIS * station.station();
      assertThat(station.latencyMillis()).isCloseTo(hops, withinPercentage(12));
      assertThat(station.seenLagMillis()).isCloseTo(hops, withinPercentage(15));
    }
  }

  @Test
  void aBallSendsItsBouncesAndItsLatencyIsNotSeen() {
    Summary chain = run(10, 1, TestObject.BALL).summary();

    assertThat(chain.updatesSent()).as("15 s of bounces, 1.277 s apart").isBetween(11, 12);
    assertThat(chain.latencyMillis()).isCloseTo(9 * HOP_MILLIS, withinPercentage(12));
    assertThat(chain.seenLagMillis()).isLessThan(2);
  }

  @Test
  void theBallRisesTwoMetresAndBouncesWithoutBeingTold() {
    assertThat(TestObject.BALL.position(TestObject.BALL_SPEED, 638_550_000))
        .isCloseTo(2, within(1e-6));
    assertThat(TestObject.BALL.position(TestObject.BALL_SPEED, 1_915_650_000))
        .isCloseTo(2, within(1e-6));
  }

  @ParameterizedTest
  @CsvSource({"1, 26, 2", "2, 4, 3", "5, 2, 6"})
  void theTreesAreThePapers(int fanOut, int depth, int edgesOfTheBusiest) {
    Summary tree = run(27, fanOut, TestObject.BALL).summary();

    assertThat(tree.depth()).isEqualTo(depth);
    assertThat(tree.servedByMaster()).isEqualTo(fanOut);
    assertThat(tree.busiestStationMessages()).isEqualTo(edgesOfTheBusiest * tree.updatesSent());
  }

  @Test
  void programsGetThePromisedKeys() throws IOException {
    assertThat(TreeReport.trees().csv(List.of(run(2, 1, TestObject.AVATAR).summary())))
        .startsWith(
            "stations,fanOut,depth,object,latencyMillis,updatesSent,busiestStationMessages,")
        .contains("\n2,1,1,avatar,");
  }
}
