package org.overlook.core.classroom.recovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.core.classroom.Doorway;
import org.overlook.core.classroom.Instructor;
import org.overlook.core.classroom.Student;
import org.overlook.core.session.ClassOpener;
import org.overlook.core.storage.Environment;
import org.overlook.core.storage.Home;
import org.overlook.core.world.flight.Orbiting;
import org.overlook.core.world.flight.View;
import org.overlook.network.chat.Audience;
import org.overlook.network.chat.ChatClient;
import org.overlook.network.chat.Draft;
import org.overlook.network.members.Directory;
import org.overlook.network.members.Person;
import org.overlook.network.session.JoinLink;
import org.overlook.network.session.Status;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Placement;
import org.overlook.terrain.grid.Terrain;

/** Real instructors and students on loopback, with their homes on disk. */
@Timeout(120)
class ResumingTest {
  private static final Optional<InetAddress> LOOPBACK =
      Optional.of(InetAddress.getLoopbackAddress());
  private static final ConditionFactory SOON =
      await().pollInSameThread().pollInterval(Duration.ofMillis(10)).atMost(Duration.ofSeconds(30));
  private static final Terrain PLAIN =
      new Terrain(
          "Plain",
          new HeightGrid(9, 9, new float[81]),
          Placement.even(9, 9, 500, 500),
          Optional.empty());
  private static final View VIEW = Orbiting.still(new Vector3(10, 20, 900), 45, -30, 4000);

  @TempDir private Path folder;
  private Home home;
  private Instructor instructor;

  @BeforeEach
  void lead() throws IOException {
    home = Home.of(Map.of("OVERLOOK_HOME", folder.toString()));
    instructor = Instructor.open(PLAIN, LOOPBACK, OptionalInt.of(0));
  }

  @AfterEach
  void end() {
    instructor.close();
  }

  @Test
  void theDoorTheRollAndTheWindowsNotesAreAsTheyWere() throws IOException {
    instructor.logbook().keepIn(home);
    instructor.show(VIEW, true, System.nanoTime());
    instructor.handOut("maps/", Map.of("geology", new byte[] {1, 2}));
    instructor.logbook().note("tab", "chat");
    try (Student ada = seated(Student.join(instructor.link(), "Ada"));
        Student twin = seated(Student.join(instructor.link(), "Ada"));
        Student mal = seated(Student.join(instructor.link(), "Mal"))) {
      Directory.at(instructor).mute(2, true);
      Directory people = Directory.at(twin);
      instructor.reception().remove(3);
      instructor.reception().setLocked(true);
      SOON.until(
          () ->
              people.me().filter(Person::muted).isPresent()
                  && instructor.reception().entrance().locked()
                  && mal.status() instanceof Status.Failed);
      JoinLink link = instructor.link();
      assertThat(SavedClass.newest(home)).as("while it is being led").isEmpty();

      instructor.suspend();
      SavedClass saved = SavedClass.newest(home).orElseThrow();
      instructor =
          new ClassOpener(new Environment(home, Map.of("OVERLOOK_OFFLINE", "1")))
              .resume(saved, Doorway.ANY)
              .instructor();

      assertThat(saved.title()).isEqualTo("Plain");
      assertThat(saved.students()).isEqualTo(2);
      assertThat(instructor.link()).isEqualTo(link);
      assertThat(instructor.reception().entrance().locked()).isTrue();
      assertThat(instructor.lastView()).contains(VIEW);
      assertThat(instructor.logbook().text("tab")).contains("chat");
      assertThat(instructor.handouts("maps/").get("geology")).containsExactly(1, 2);
      SOON.until(() -> ada.traffic().reconnects() > 0 && twin.traffic().reconnects() > 0);
      SOON.until(
          Directory.at(ada)::people,
          List.of(
                  new Person(0, "Instructor", false),
                  new Person(1, "Ada", false),
                  new Person(2, "Ada (2)", true))
              ::equals);
    }
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void theKeyIsItsOwnersAloneAndGoesWhenTheClassEnds() throws IOException {
    instructor.logbook().keepIn(home);
    List<Path> journals = Journal.allIn(folder.resolve("classes"));
    assertThat(journals).hasSize(1);
    assertThat(Files.getPosixFilePermissions(journals.get(0)))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));

    instructor.close();

    assertThat(SavedClass.newest(home)).isEmpty();
    assertThat(folder.resolve("classes")).isEmptyDirectory();
  }

  @Test
  void aClassWhosePortIsTakenStaysOnDiskForAnotherTry() throws IOException {
    instructor.logbook().keepIn(home);
    JoinLink link = instructor.link();
    instructor.suspend();
    SavedClass saved = SavedClass.newest(home).orElseThrow();

    try (ServerSocket other = new ServerSocket(link.port(), 1, LOOPBACK.get())) {
      assertThatIOException()
          .isThrownBy(() -> Instructor.resume(saved, Doorway.ANY))
          .withMessageContaining("Port " + other.getLocalPort());
    }
    instructor =
        Instructor.resume(
            saved, new Doorway(Optional.empty(), OptionalInt.of(0), Optional.empty()));
    assertThat(instructor.link()).isEqualTo(link);
  }

  @Test
  void aClassThatCannotBeSavedSaysSoAndGoesOn() throws IOException {
    Files.createFile(folder.resolve("classes"));
    Files.createFile(folder.resolve("joined"));
    instructor.logbook().keepIn(home);

    assertThat(instructor.takeNotice().orElseThrow())
        .contains(folder.resolve("classes").toString(), "full or read-only", "The class goes on");
    try (Student ada = seated(Student.join(instructor.link(), "Ada", home))) {
      ChatClient chat = ChatClient.at(ada);
      chat.say(new Draft(Audience.EVERYONE, "Still here"));
      SOON.until(() -> chat.posts().size() == 1);
      assertThat(SOON.until(ada::takeNotice, Optional::isPresent).get())
          .contains("full or read-only");
    }
  }

  @Test
  void aStudentWhoRestartsIsTheSameMemberUntilTheClassEnds() {
    seated(Student.join(instructor.link(), "Ada", home)).close();
    try (Student bo = seated(Student.join(instructor.link(), "Bo", home))) {
      Pass pass = Pass.newest(home).orElseThrow();
      assertThat(pass.name()).isEqualTo("Ada");
      try (Student ada = seated(Student.join(pass.joinLink(), "ada", home));
          Student another = seated(Student.join(instructor.link(), "Ada", home))) {
        SOON.until(
            () -> instructor.roster().stream().map(it -> it.id() + " " + it.name()).toList(),
            List.of("2 Bo", "1 Ada", "3 Ada")::equals);

        instructor.close();
        SOON.until(
            () -> Stream.of(ada, bo, another).allMatch(it -> it.status() instanceof Status.Ended));
      }
    }
    assertThat(folder.resolve("joined")).isEmptyDirectory();
  }

  private static Student seated(Student student) {
    SOON.until(() -> student.status() instanceof Status.Following);
    return student;
  }
}
