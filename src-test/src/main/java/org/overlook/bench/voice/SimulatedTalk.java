package org.overlook.bench.voice;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.ObjLongConsumer;
import org.overlook.core.classroom.ClassServices;
import org.overlook.network.messaging.ServiceClient;
import org.overlook.network.messaging.Station;
import org.overlook.network.replica.MasterCatalogue;
import org.overlook.network.session.Blob;
import org.overlook.network.session.ClassClient;
import org.overlook.network.session.ClassHost;
import org.overlook.network.session.JoinLink;
import org.overlook.network.sim.Link;
import org.overlook.network.sim.SimulatedMachine;
import org.overlook.network.sim.Simulation;
import org.overlook.network.trust.JoinCode;
import org.overlook.network.voice.VoiceAudience;
import org.overlook.network.voice.VoiceClient;
import org.overlook.network.voice.VoiceTopics;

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
   * The figures of the real jitter buffer, and of the baseline's plain queue.
   *
   * @param driftPpm how much faster the microphone's clock runs than the speaker's
   */
  public record Result(
      Link link, Speaker speaker, int driftPpm, TalkResult overlook, TalkResult baseline) {}

  private record TalkStation(
      SimulatedMachine machine, ObjLongConsumer<ServiceClient> attacher, LongConsumer settle)
      implements Station {
    @Override
    public void attach(ServiceClient client) {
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
    TalkStation instructor = lead();
    TalkStation ada = join(instructor, "Ada");
    TalkListener listener = new TalkListener();
    VoiceClient.at(ada, listener);
    TalkStation speaking = speaker == Speaker.INSTRUCTOR ? instructor : join(instructor, "Bo");
    TestSpeaker testSpeaker =
        new TestSpeaker(
            speaking,
            speaker == Speaker.INSTRUCTOR ? VoiceAudience.CLASS : VoiceAudience.ofPerson(1));
    simulation.runFor(Duration.ofSeconds(1));
    speaking
        .machine()
        .every(
            Duration.ofNanos(Math.round(VoiceTopics.FRAME_NANOS * (1 - driftPpm / 1e6))),
            nowNanos -> {
              listener.captured(simulation.nowNanos() - VoiceTopics.FRAME_NANOS);
              testSpeaker.speak();
            });
    speaking.machine().every(Duration.ofMinutes(1), nowNanos -> testSpeaker.pressAgain());
    ada.machine()
        .every(
            Duration.ofNanos(VoiceTopics.FRAME_NANOS),
            nowNanos -> listener.play(nowNanos, simulation.nowNanos()));
    simulation.runFor(length);
    return new Result(link, speaker, driftPpm, listener.adaptive(), listener.baseline());
  }

  private TalkStation lead() {
    SimulatedMachine machine = new SimulatedMachine(simulation, "instructor");
    ClassHost host =
        new ClassHost(
            LINK.code().secret(),
            new Blob(new byte[1]),
            new MasterCatalogue(1),
            simulation.random(),
            notice -> {},
            machine.nowNanos());
    ClassServices.all(InstantSource.fixed(Instant.EPOCH))
        .forEach(service -> host.serviceRouter().serve(service, machine.nowNanos()));
    machine.listen(host);
    machine.every(TICK, host::tick);
    return new TalkStation(machine, host.serviceRouter()::attach, host.serviceRouter()::endTurn);
  }

  private TalkStation join(TalkStation instructor, String name) {
    SimulatedMachine machine = new SimulatedMachine(simulation, name);
    ClassClient classClient =
        new ClassClient(
            machine.dialer(instructor.machine(), link), LINK, name, List.of(), machine.nowNanos());
    classClient.onlyListen();
    machine.every(TICK, classClient::tick);
    simulation.runFor(Duration.ofSeconds(1));
    return new TalkStation(machine, classClient.clientRouter()::attach, nowNanos -> {});
  }
}
