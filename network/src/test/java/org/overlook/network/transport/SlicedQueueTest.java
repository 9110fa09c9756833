package org.overlook.network.transport;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SlicedQueueTest {
  @Test
  void aBacklogRunsInOrderAMillisecondAtATime() {
    Queue<Runnable> turns = new ArrayDeque<>();
    AtomicLong clock = new AtomicLong();
    SlicedQueue queue = new SlicedQueue(turns::add, clock::get);
    List<Integer> done = new ArrayList<>();
    IntStream.range(0, 5)
        .forEach(
            number ->
                queue.add(
                    () -> {
                      done.add(number);
                      clock.addAndGet(400_000);
                    }));

    turns.remove().run();
    assertThat(done).containsExactly(0, 1, 2);
    turns.remove().run();
    assertThat(done).containsExactly(0, 1, 2, 3, 4);
    assertThat(turns).isEmpty();
  }

  @Test
  void aRealLoopDoesItsOtherWorkFirst() throws Exception {
    try (NetworkLoop loop = new NetworkLoop()) {
      BlockingQueue<String> done = new LinkedBlockingQueue<>();
      loop.execute(
          startNanos -> {
            loop.executeBehind(nowNanos -> done.add("behind"));
            loop.execute(nowNanos -> done.add("other"));
          });

      assertThat(done.poll(30, TimeUnit.SECONDS)).isEqualTo("other");
      assertThat(done.poll(30, TimeUnit.SECONDS)).isEqualTo("behind");
    }
  }
}
