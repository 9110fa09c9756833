package org.overlook.core.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javax.net.ssl.SSLContext;
import org.apache.commons.io.IOUtils;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.overlook.core.world.flight.OrbitView;
import org.overlook.core.world.flight.View;
import org.overlook.network.session.JoinStatus;
import org.overlook.network.trust.PinnedTrust;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Goodbye;
import org.overlook.network.wire.Message.Welcome;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Placement;
import org.overlook.terrain.grid.Terrain;

/**
 * A real class on loopback, and clients that misbehave. Ada must follow throughout, on one
 * connection.
 */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class GuardedClass {
  static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
  static final ConditionFactory SOON =
      await().pollInSameThread().pollInterval(Duration.ofMillis(10)).atMost(Duration.ofSeconds(30));
  static final Terrain PLAIN =
      new Terrain(
          "Plain",
          new HeightGrid(9, 9, new float[81]),
          Placement.even(9, 9, 500, 500),
          Optional.empty());

  final List<Closeable> opened = new ArrayList<>();
  InstructorStation instructor;
  StudentStation ada;
  private SSLContext tls;
  int moves;
  private int reconnects;
  int lastSeated;

  @BeforeAll
  void lead() throws IOException {
    instructor = InstructorStation.open(PLAIN, Optional.of(LOOPBACK), OptionalInt.of(0));
    tls = PinnedTrust.tls(instructor.link().code());
    ada = StudentStation.join(instructor.link(), "Ada");
    adaFollows();
  }

  @AfterEach
  void theClassIsUnharmed() {
    try {
      adaFollows();
      assertThat(ada.traffic().reconnects()).isEqualTo(reconnects);
    } finally {
      IOUtils.closeQuietly(opened.toArray(Closeable[]::new));
      opened.clear();
      reconnects = ada.traffic().reconnects();
      instructor.takeNotice();
    }
  }

  @AfterAll
  void end() {
    ada.close();
    instructor.close();
  }

  private void adaFollows() {
    View next = place(++moves);
    instructor.show(next, true, System.nanoTime());
    SOON.until(() -> ada.view(System.nanoTime()).equals(Optional.of(next)));
  }

  static View place(int number) {
    return OrbitView.still(new Vector3(10 * number, 0, 900), 45, -30, 4000);
  }

  MisbehavingStudent connect() throws IOException {
    MisbehavingStudent misbehavingStudent = new MisbehavingStudent(tls, instructor.link());
    opened.add(misbehavingStudent::close);
    return misbehavingStudent;
  }

  MisbehavingStudent seated() throws IOException {
    MisbehavingStudent misbehavingStudent = connect();
    lastSeated = ((Welcome) misbehavingStudent.hello("attend", secret(), "")).member();
    return misbehavingStudent;
  }

  String secret() {
    return instructor.link().code().secret();
  }

  static String reason(Message answer) {
    return ((Goodbye) answer).reason();
  }

  static String failure(StudentStation student) {
    return ((JoinStatus.Failed) SOON.until(student::status, JoinStatus.Failed.class::isInstance))
        .message();
  }
}
