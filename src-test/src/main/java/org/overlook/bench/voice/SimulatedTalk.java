package org.overlook.bench.voice;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.ObjLongConsumer;
import org.overlook.core.classroom.Services;
import org.overlook.network.messaging.Client;
import org.overlook.network.messaging.Station;
import org.overlook.network.replica.Catalogue;
import org.overlook.network.session.Attendance;
import org.overlook.network.session.Blob;
import org.overlook.network.session.ClassHost;
import org.overlook.network.session.JoinLink;
import org.overlook.network.sim.Link;
import org.overlook.network.sim.Machine;
import org.overlook.network.sim.Simulation;
import org.overlook.network.trust.JoinCode;
import org.overlook.network.voice.Audience;
import org.overlook.network.voice.VoiceClient;
import org.overlook.network.voice.Wire;

/** One long talk on virtual time, through the services and the protocol that real classes use. */
public final class SimulatedTalk {
  private static final Duration TICK = Duration.ofMillis(50);
  private static final JoinLink LINK = new JoinLink("host", 1, JoinCode.parse("K7QF-2M9X-HT4B"));

  /** Who speaks to the student. */
  public enum Speaker {
    INSTRUCTOR,
    /** Another student, whose voice crosses the link twice. */
    CLASSMATE
  }

  /**
   * The real playout beside the baseline's.
   *
   * @param driftPpm how much faster the microphone's clock runs than the speaker's
   */
  public record Result(Link link, Speaker speaker, int driftPpm, Heard overlook, Heard baseline) {}

  private record Seat(Machine machine, ObjLongConsumer<Client> attacher, LongConsumer settle)
      implements Station {
    @Override
    public void attach(Client client) {
      attacher.accept(client, machine.nowNanos());
    }

    @Override
    public void execute(LongConsumer task) {
      task.accept(machine.nowNanos());
      settle.accept(machine.nowNanos());
    }
  }

  private final Simulation simulation;
  private final Link link;

  public SimulatedTalk(Link link, long seed) {
    this.simulation = new Simulation(seed);
    this.link = link;
  }

  public Result run(Speaker speaker, int driftPpm, Duration length) {
    Seat instructor = lead();
    Seat ada = join(instructor, "Ada");
    Listener listener = new Listener();
    VoiceClient.at(ada, listener);
    Seat speaking = speaker == Speaker.INSTRUCTOR ? instructor : join(instructor, "Bo");
    Talker talker =
        new Talker(speaking, speaker == Speaker.INSTRUCTOR ? Audience.CLASS : Audience.ofPerson(1));
    simulation.runFor(Duration.ofSeconds(1));
    speaking
        .machine()
        .every(
            Duration.ofNanos(Math.round(Wire.FRAME_NANOS * (1 - driftPpm / 1e6))),
            nowNanos -> {
              listener.captured(simulation.nowNanos() - Wire.FRAME_NANOS);
              talker.speak();
            });
    speaking.machine().every(Duration.ofMinutes(1), nowNanos -> talker.pressAgain());
    ada.machine()
        .every(
            Duration.ofNanos(Wire.FRAME_NANOS),
            nowNanos -> listener.play(nowNanos, simulation.nowNanos()));
    simulation.runFor(length);
    return new Result(link, speaker, driftPpm, listener.adaptive(), listener.baseline());
  }

  private Seat lead() {
    Machine machine = new Machine(simulation, "instructor");
    ClassHost host =
        new ClassHost(
            LINK.code().secret(),
            new Blob(new byte[1]),
            new Catalogue(1),
            simulation.random(),
            notice -> {},
            machine.nowNanos());
    Services.all(InstantSource.fixed(Instant.EPOCH))
        .forEach(service -> host.office().serve(service, machine.nowNanos()));
    machine.listen(host);
    machine.every(TICK, host::tick);
    return new Seat(machine, host.office()::attach, host.office()::settle);
  }

  private Seat join(Seat instructor, String name) {
    Machine machine = new Machine(simulation, name);
    Attendance attendance =
        new Attendance(
            machine.dialer(instructor.machine(), link), LINK, name, List.of(), machine.nowNanos());
    attendance.onlyListen();
    machine.every(TICK, attendance::tick);
    simulation.runFor(Duration.ofSeconds(1));
    return new Seat(machine, attendance.counter()::attach, nowNanos -> {});
  }
}
