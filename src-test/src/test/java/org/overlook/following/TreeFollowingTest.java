package org.overlook.following;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.overlook.bench.following.HeadlessProcess;
import org.overlook.bench.tree.LiveChain;
import org.overlook.bench.tree.TreeFlight;
import org.overlook.core.world.flight.Airspace;
import org.overlook.network.sim.Link;

class TreeFollowingTest {
  @ParameterizedTest
  @CsvSource({"LAN, 3", "WIFI, 3", "REMOTE, 1"})
  void followingMeetsItsFiguresDownAChainThatStopsBeforeItIsTooSlow(Link link, int depth) {
    TreeFlight flight = new TreeFlight(new Airspace(HeadlessProcess.TERRAIN.load()), link, 3, 1, 1);

    TreeFlight.Result result = flight.follow(Duration.ofMinutes(2));

    assertThat(result.depth()).isEqualTo(depth);
    assertThat(result.worst().meetTargets()).as("%s", result).isTrue();
  }

  @Test
  @Tag("long")
  @Timeout(240)
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It asks a process to end with a signal.")
  void realStudentsOutlastAKilledRelay(@TempDir Path folder) throws Exception {
    try (LiveChain chain = new LiveChain(folder)) {
      List<HeadlessProcess> students = chain.grow(3);

      students.get(0).close();

      LiveChain.await(students.get(1), "Following directly.");
      LiveChain.await(students.get(2), "at depth 2.");
      ProcessHandle.of(chain.host().pid()).orElseThrow().destroy();
      JsonNode orphan = new ObjectMapper().readTree(students.get(1).readLine());
      JsonNode leaf = new ObjectMapper().readTree(students.get(2).readLine());
      assertThat(orphan.get("parentsLeft").asInt()).isPositive();
      assertThat(orphan.get("statesRelayed").asInt()).isPositive();
      assertThat(orphan.get("reconnects").asInt()).isZero();
      assertThat(leaf.get("greatestDepth").asInt()).isEqualTo(3);
    }
  }
}
