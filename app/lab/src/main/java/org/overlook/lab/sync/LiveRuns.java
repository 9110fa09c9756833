package org.overlook.lab.sync;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;
import org.overlook.core.world.flight.Airspace;
import org.overlook.core.world.flight.View;

/** Runs that go side by side on loopback, each with a thread that draws at either end. */
final class LiveRuns implements Closeable {
  private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(60);

  private final Airspace airspace;
  private final List<EndpointPair> connected = new ArrayList<>();
  private final List<RunLog> logs = new ArrayList<>();
  private final List<Thread> threads = new ArrayList<>();
  private final BlockingQueue<RuntimeException> failures = new LinkedBlockingQueue<>();
  private volatile boolean stopping;

  LiveRuns(Airspace airspace) {
    this.airspace = airspace;
  }

  void start(SyncCondition condition, long seed) throws IOException {
    EndpointPair endpointPair =
        condition.method() == SyncMethod.PREDICTED
            ? PredictedSync.live(airspace, condition.link(), seed)
            : new LiveWhiskey(condition, seed);
    RunLog log = new RunLog();
    connected.add(endpointPair);
    logs.add(log);
    LeaderFlight leader = new LeaderFlight(airspace, condition.flight(), seed, System.nanoTime());
    every(
        condition.serverPeriod(),
        nanos -> {
          View view = leader.flyUntil(nanos);
          endpointPair.send(view, nanos);
          log.led(view, nanos);
        });
    every(
        condition.clientPeriod(),
        nanos -> endpointPair.draw(nanos).ifPresent(frame -> log.drew(frame, nanos)));
  }

  /** Waits until every client has been drawing for a while, then records, and stops the frames. */
  List<RunLog> measure(Duration settling, Duration length) throws IOException {
    long deadlineNanos = System.nanoTime() + CONNECT_TIMEOUT.toNanos();
    while (!logs.stream().allMatch(RunLog::isDrawing)) {
      if (System.nanoTime() - deadlineNanos > 0) {
        throw new IOException(
            "The lab could not connect to itself. A firewall may be blocking this computer's own"
                + " address: allow it, or leave out --live.");
      }
      watch(Duration.ofMillis(100));
    }
    watch(settling);
    logs.forEach(RunLog::begin);
    watch(length);
    stop();
    return logs;
  }

  @Override
  public void close() throws IOException {
    stop();
    for (EndpointPair endpointPair : connected) {
      endpointPair.close();
    }
  }

  /** Lets time pass, unless a run fails. */
  private void watch(Duration duration) throws IOException {
    try {
      RuntimeException failure = failures.poll(duration.toNanos(), TimeUnit.NANOSECONDS);
      if (failure != null) {
        throw failure;
      }
    } catch (InterruptedException e) {
      throw interrupted();
    }
  }

  private void stop() throws IOException {
    stopping = true;
    try {
      for (Thread thread : threads) {
        thread.join();
      }
    } catch (InterruptedException e) {
      throw interrupted();
    }
  }

  private static IOException interrupted() {
    Thread.currentThread().interrupt();
    return new InterruptedIOException("The experiment was stopped.");
  }

  private void every(Duration period, LongConsumer frame) {
    Thread thread = new Thread(() -> pace(period.toNanos(), frame), "lab frames");
    threads.add(thread);
    thread.setDaemon(true);
    thread.start();
  }

  /** Runs frames as a screen does: each is for its own moment, and a missed one is skipped. */
  private void pace(long periodNanos, LongConsumer frame) {
    long dueNanos = System.nanoTime();
    try {
      while (!stopping) {
        long lateNanos = System.nanoTime() - dueNanos;
        if (lateNanos < 0) {
          LockSupport.parkNanos(-lateNanos);
        } else {
          dueNanos += lateNanos / periodNanos * periodNanos;
          frame.accept(dueNanos);
          dueNanos += periodNanos;
        }
      }
    } catch (RuntimeException failure) {
      failures.add(failure);
    }
  }
}
