package org.overlook.core.classroom;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.overlook.core.world.FollowedWorld;
import org.overlook.core.world.OwnWorld;
import org.overlook.core.world.SharedWorld;
import org.overlook.core.world.ViewPredictor;
import org.overlook.core.world.ViewPublishFilter;
import org.overlook.core.world.ViewType;
import org.overlook.core.world.boulders.Boulder;
import org.overlook.core.world.boulders.BoulderFieldType;
import org.overlook.core.world.flight.AircraftView;
import org.overlook.core.world.flight.Airspace;
import org.overlook.core.world.flight.Pilot;
import org.overlook.core.world.flight.TestTerrains;
import org.overlook.core.world.flight.View;
import org.overlook.core.world.sun.Sun;
import org.overlook.network.replica.Master;
import org.overlook.network.replica.MasterCatalogue;
import org.overlook.network.replica.ObjectQuota;
import org.overlook.network.replica.Replica;
import org.overlook.network.replica.Replicas;
import org.overlook.network.session.Blob;
import org.overlook.network.session.ClassClient;
import org.overlook.network.session.ClassHost;
import org.overlook.network.session.JoinLink;
import org.overlook.network.sim.Link;
import org.overlook.network.sim.SimulatedMachine;
import org.overlook.network.sim.Simulation;
import org.overlook.network.trust.JoinCode;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Vector3;

/** Active objects over the real protocol, on virtual time, between clocks that are hours apart. */
class LivingWorldTest {
  private static final JoinLink LINK = new JoinLink("host", 1, JoinCode.parse("K7QF-2M9X-HT4B"));
  private static final Duration FRAME = ofMillis(25);
  private static final Airspace RIDGE = new Airspace(TestTerrains.RIDGE);
  private static final MapPoint SLOPE = new MapPoint(0, -1200);

  private final Simulation simulation = new Simulation(5);
  private final SimulatedMachine machine = new SimulatedMachine(simulation, "instructor");
  private final Pilot pilot = new Pilot(RIDGE);
  private final OwnWorld world = new OwnWorld(TestTerrains.RIDGE, machine.nowNanos());
  private List<Boulder> boulders = List.of();

  LivingWorldTest() {
    MasterCatalogue catalogue = new MasterCatalogue(1);
    Master<View> view = catalogue.add(ViewType.INSTRUCTOR_VIEW, new ViewType());
    ViewPublishFilter viewPublishFilter = new ViewPublishFilter();
    SharedWorld shared =
        new SharedWorld(
            world, new OwnObjects(ObjectQuota.INSTRUCTOR, change -> change.accept(catalogue)));
    ClassHost host =
        new ClassHost(
            LINK.code().secret(),
            new Blob(new byte[1000]),
            catalogue,
            simulation.random(),
            notice -> {},
            machine.nowNanos());
    machine.listen(host);
    machine.every(
        FRAME,
        now -> {
          pilot.advance(FRAME.toMillis() / 1e3);
          boolean jump = pilot.takeJump();
          world.pass(pilot.view(), jump, now);
          boulders = world.bouldersAt(now);
          if (viewPublishFilter.shouldPublish(pilot.view(), jump)) {
            view.set(pilot.view(), jump, now);
          }
          shared.share(host.studentObjects(), now);
          host.publish(now);
          host.tick(now);
        });
  }

  @Test
  void aFlyToIsOneStateAndALateStudentLandsInTheMiddleOfIt() {
    Student early = seated("Early");
    pilot.jumpTo(Pilot.overview(RIDGE).lookingAt(new Vector3(-4000, -4000, 100), 500));
    simulation.runFor(ofSeconds(1));
    long before = early.classClient.statesReceived();

    pilot.visit(new Vector3(4000, 4000, 100));
    Student late = new Student("Late");
    simulation.runFor(ofMillis(2500));

    double speed = pilot.view().speedMetresPerSecond();
    assertThat(speed).isGreaterThan(1000);
    assertThat(List.of(early, late)).allMatch(student -> student.metresBehind() < speed * 0.05);
    simulation.runFor(ofSeconds(60));
    assertThat(List.of(early, late)).allMatch(student -> student.metresBehind() < 0.01);
    assertThat(early.classClient.statesReceived() - before).isOne();
  }

  @Test
  void theSunRunsForAnHourOnOneStateAndGoesWhenItIsTurnedOff() {
    Student student = seated("Ada");
    long before = student.classClient.statesReceived();

    world.setSun(Optional.of(new Sun(138, 6, 6)), machine.nowNanos());
    simulation.runFor(Duration.ofHours(1));

    assertThat(student.sun().orElseThrow().solarHours()).isCloseTo(12, within(0.001));
    assertThat(student.classClient.statesReceived() - before).isOne();
    world.setSun(Optional.empty(), machine.nowNanos());
    simulation.runFor(ofSeconds(1));
    assertThat(student.sun()).isEmpty();
  }

  @Test
  void bouldersEndInTheSamePlacesEverywhereWithOneStateForEachDrop() {
    Student early = seated("Early");
    long before = early.classClient.statesReceived();

    world.boulderMaster().drop(SLOPE, 10, machine.nowNanos());
    simulation.runFor(ofSeconds(3));
    world.boulderMaster().drop(new MapPoint(0, -1100), 10, machine.nowNanos());
    simulation.runFor(ofSeconds(20));
    Student late = new Student("Late");
    simulation.runFor(ofSeconds(120));

    assertThat(boulders)
        .hasSize(20)
        .allMatch(each -> each.asleep() && each.position().north() < -1500);
    assertThat(early.boulders).isEqualTo(boulders);
    assertThat(late.boulders).isEqualTo(boulders);
    assertThat(early.classClient.statesReceived() - before).isEqualTo(2);
  }

  @Test
  void anAircraftStrikesABoulderAndTheMasterSendsOneNewState() {
    Student student = seated("Ada");
    world.drop(new MapPoint(0, -4000), machine.nowNanos());
    simulation.runFor(ofSeconds(20));
    Vector3 resting = boulders.get(0).position();
    int before = student.checkpoints;

    pilot.jumpTo(AircraftView.level(resting.plus(new Vector3(-200, 6, 0)), 90, 60));
    simulation.runFor(ofSeconds(8));
    pilot.stop();
    simulation.runFor(ofSeconds(90));

    assertThat(boulders.get(0).position().east()).isGreaterThan(resting.east() + 300);
    assertThat(student.boulders).isEqualTo(boulders);
    assertThat(student.checkpoints - before).isOne();
  }

  @Test
  void aStudentsBoulderFallsOnlyWhileTheInstructorAllowsIt() {
    Student student = seated("Ada");

    student.world.drop(SLOPE, student.own.nowNanos());
    simulation.runFor(ofSeconds(2));
    assertThat(student.world.mayDrop()).isFalse();
    world.boulderMaster().letStudentsDrop(true, machine.nowNanos());
    simulation.runFor(ofSeconds(2));
    assertThat(boulders).as("a refused request is not kept for later").isEmpty();

    assertThat(student.world.mayDrop()).isTrue();
    student.world.drop(SLOPE, student.own.nowNanos());
    simulation.runFor(ofSeconds(2));
    assertThat(boulders).hasSize(1);
    assertThat(student.boulders).hasSize(1);
  }

  private Student seated(String name) {
    Student student = new Student(name);
    simulation.runFor(ofSeconds(3));
    return student;
  }

  private final class Student {
    private final SimulatedMachine own;
    private final ClassClient classClient;
    private final FollowedWorld world;
    private Optional<View> view = Optional.empty();
    private List<Boulder> boulders = List.of();
    private Optional<?> checkpoint = Optional.empty();
    private int checkpoints;

    Student(String name) {
      own = new SimulatedMachine(simulation, name);
      MasterCatalogue catalogue = new MasterCatalogue(2);
      Replicas instructor = new Replicas(ObjectQuota.INSTRUCTOR);
      Replica<View> led = instructor.subscribe(ViewType.INSTRUCTOR_VIEW, new ViewType());
      ViewPredictor viewPredictor = new ViewPredictor(RIDGE);
      world =
          new FollowedWorld(
              TestTerrains.RIDGE,
              instructor,
              new OwnObjects(ObjectQuota.STUDENT, change -> change.accept(catalogue)));
      classClient =
          new ClassClient(
              own.dialer(machine, Link.WIFI), LINK, name, catalogue, instructor, own.nowNanos());
      own.every(
          FRAME,
          now -> {
            classClient.publish(now);
            classClient.tick(now);
            view = led.newest().map(newest -> viewPredictor.draw(newest, now));
            boulders = world.bouldersAt(now);
            Optional<?> newest =
                instructor
                    .subscribe(BoulderFieldType.OBJECT, new BoulderFieldType())
                    .newest()
                    .map(Replica.Snapshot::state);
            checkpoints += newest.equals(checkpoint) ? 0 : 1;
            checkpoint = newest;
          });
    }

    double metresBehind() {
      return view.orElseThrow().pose().position().minus(pilot.view().pose().position()).length();
    }

    Optional<Sun> sun() {
      return world.sunAt(own.nowNanos());
    }
  }
}
