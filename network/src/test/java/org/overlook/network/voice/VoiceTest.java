package org.overlook.network.voice;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.function.ObjLongConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.overlook.network.members.MembersClient;
import org.overlook.network.members.MembersService;
import org.overlook.network.members.Rooms;
import org.overlook.network.messaging.ServiceClient;
import org.overlook.network.messaging.ServiceRouter;
import org.overlook.network.messaging.Station;
import org.overlook.network.session.SimulatedClass;
import org.overlook.network.sim.Link;
import org.overlook.network.sim.SimulatedMachine;
import org.overlook.network.voice.VoiceState.Talk;

/** The host's rules, against clients that send whatever they like. */
class VoiceTest {
  private final SimulatedClass room = new SimulatedClass(Link.LAN, 100, 1);
  private Phone teacher;
  private Phone ada;
  private Phone bo;
  private Phone cy;

  /** Ada and Bo are in one room. */
  private static final class Quarry implements Rooms {
    @Override
    public List<String> roomsOf(int member) {
      return membersOf("quarry").contains(member) ? List.of("quarry") : List.of();
    }

    @Override
    public Set<Integer> membersOf(String name) {
      return name.equals("quarry") ? Set.of(1, 2) : Set.of();
    }
  }

  private static final class Phone implements Station {
    final SimulatedMachine machine;
    final List<Integer> heard = new ArrayList<>();
    final ObjLongConsumer<ServiceClient> attacher;
    final LongConsumer settle;
    final VoiceClient client;

    Phone(SimulatedMachine machine, ObjLongConsumer<ServiceClient> attacher, LongConsumer settle) {
      this.machine = machine;
      this.attacher = attacher;
      this.settle = settle;
      client =
          VoiceClient.at(
              this,
              (voice, sequence, opus, nowNanos) -> {
                if (opus.length > 0) {
                  heard.add(voice);
                }
              });
    }

    @Override
    public void attach(ServiceClient attached) {
      attacher.accept(attached, machine.nowNanos());
    }

    @Override
    public void execute(LongConsumer task) {
      task.accept(machine.nowNanos());
      settle.accept(machine.nowNanos());
    }

    Phone to(VoiceAudience audience) {
      client.begin(audience);
      return this;
    }
  }

  @BeforeEach
  void openClass() {
    MembersService membersService = new MembersService();
    ServiceRouter serviceRouter = room.host.serviceRouter();
    serviceRouter.serve(membersService, room.machine.nowNanos());
    serviceRouter.serve(new VoiceService(membersService, new Quarry()), room.machine.nowNanos());
    teacher = new Phone(room.machine, serviceRouter::attach, serviceRouter::endTurn);
    ada = join("Ada");
    bo = join("Bo");
    cy = join("Cy");
  }

  @Test
  void theInstructorIsHeardByAllAndShownSpeakingUntilTheEnd() {
    speak(30, teacher.to(VoiceAudience.CLASS));
    assertThat(cy.client.voiceState().talks()).containsExactly(new Talk(0, VoiceAudience.CLASS));
    teacher.client.end();
    room.run(0.4);

    assertThat(List.of(ada, bo, cy)).allSatisfy(each -> assertThat(each.heard).hasSize(30));
    assertThat(teacher.heard).isEmpty();
    assertThat(cy.client.voiceState().talks()).isEmpty();
  }

  @Test
  void aStudentReachesTheClassOnlyWhileTheyHaveTheFloor() {
    ada.client.answer(1, true);
    speak(10, ada.to(VoiceAudience.CLASS));
    assertThat(ada.client.takeError()).contains(VoiceError.NO_FLOOR);
    assertThat(ada.client.isStopped()).isTrue();

    bo.client.askForFloor(true);
    room.run(0.4);
    ada.client.askForFloor(true);
    room.run(0.4);
    assertThat(teacher.client.voiceState().asking()).containsExactly(2, 1);
    assertThat(cy.client.voiceState().asking()).isEmpty();

    teacher.client.answer(1, true);
    teacher.client.answer(2, false);
    speak(20, ada.to(VoiceAudience.CLASS));
    teacher.client.answer(1, false);
    speak(10, ada);

    assertThat(cy.heard).hasSize(20).containsOnly(1);
    assertThat(bo.client.takeError()).contains(VoiceError.DECLINED);
  }

  @Test
  void roomsAndPersonsAreNotOverheardEvenByTheInstructor() {
    speak(10, ada.to(VoiceAudience.ofRoom("quarry")));
    speak(5, ada.to(VoiceAudience.ofPerson(3)));
    speak(7, cy.to(VoiceAudience.ofRoom("quarry")));

    assertThat(bo.heard).hasSize(10).containsOnly(1);
    assertThat(cy.heard).hasSize(5);
    assertThat(teacher.heard).isEmpty();
    assertThat(cy.client.takeError()).contains(VoiceError.NOBODY_THERE);
  }

  @Test
  void aStudentHearsOneVoiceAndTheInstructorComesFirst() {
    speak(10, ada.to(VoiceAudience.ofPerson(2)));
    speak(10, ada, cy.to(VoiceAudience.ofPerson(2)));
    assertThat(bo.heard).hasSize(20).containsOnly(1);
    assertThat(cy.client.takeError()).contains(VoiceError.CROWDED);
    bo.heard.clear();

    speak(10, teacher.to(VoiceAudience.CLASS), ada, cy.to(VoiceAudience.ofPerson(0)));

    assertThat(bo.heard).hasSize(10).containsOnly(0);
    assertThat(ada.client.takeError()).contains(VoiceError.CROWDED);
    assertThat(teacher.heard).hasSize(10).containsOnly(3);
  }

  @Test
  void mutingCutsOffATalkTakesTheFloorAndStopsNotes() {
    teacher.client.answer(1, true);
    speak(10, ada.to(VoiceAudience.CLASS));

    MembersClient.at(teacher).mute(1, true);
    speak(10, ada);
    ada.client.sendNote(VoiceAudience.ofPerson(2), note(10));
    room.run(3);

    assertThat(bo.heard).hasSize(10);
    assertThat(bo.client.notes().waiting()).isEmpty();
    assertThat(ada.client.takeError()).contains(VoiceError.MUTED);
    assertThat(teacher.client.voiceState().floor()).isZero();
  }

  @Test
  void theInstructorsSwitchesHoldWhateverAStudentSends() {
    teacher.client.setRules(new VoiceState.Rules(true, true));
    ada.client.setRules(new VoiceState.Rules(false, false));
    speak(10, ada.to(VoiceAudience.ofPerson(2)));
    speak(5, ada.to(VoiceAudience.ofPerson(0)));
    speak(20, teacher.to(VoiceAudience.CLASS));

    assertThat(ada.client.takeError()).contains(VoiceError.STUDENT_TALK_OFF);
    assertThat(teacher.heard).hasSize(5);
    assertThat(bo.heard).isEmpty();
    assertThat(bo.client.voiceState().talks()).containsExactly(new Talk(0, VoiceAudience.CLASS));
  }

  @Test
  void framesThatAreTooBigOrTooManyAreNotPassedOn() {
    ada.to(VoiceAudience.ofPerson(2)).client.send(new byte[61]);
    room.run(0.1);
    assertThat(bo.heard).isEmpty();

    speak(100, ada, ada, ada, ada);

    assertThat(bo.heard).as("two seconds, and one in hand").hasSizeBetween(145, 155);
  }

  @Test
  void theHostEndsAStudentsTalkSoonAfterTwoMinutes() {
    speak(130 * 50, ada.to(VoiceAudience.ofPerson(2)));

    assertThat(bo.heard).hasSizeBetween(120 * 50, 126 * 50);
    assertThat(ada.client.takeError()).contains(VoiceError.TOO_LONG);
  }

  @Test
  void aTalkGoesOnAfterTheSpeakerReconnects() {
    speak(10, ada.to(VoiceAudience.ofPerson(2)));
    ada.machine.resetConnections();
    speak(200, ada);
    bo.heard.clear();

    speak(10, ada);

    assertThat(bo.heard).hasSize(10);
  }

  @Test
  void notesArriveWholeAndInOrderThroughABreak() {
    ada.client.sendNote(VoiceAudience.ofRoom("quarry"), note(120));
    room.run(1);
    cy.client.sendNote(VoiceAudience.ofPerson(2), note(30));
    bo.machine.resetConnections();
    room.run(10);

    assertThat(bo.client.notes().waiting()).extracting(Talk::speaker).containsExactly(1, 3);
    List<byte[]> played =
        Stream.generate(bo.client.notes()::next)
            .takeWhile(Optional::isPresent)
            .map(Optional::get)
            .toList();
    assertThat(played)
        .containsExactlyElementsOf(Stream.concat(note(120).stream(), note(30).stream()).toList());
    assertThat(bo.client.notes().waiting()).isEmpty();
  }

  @Test
  void aNoteOfThirtySecondsGoesAndALongerOneIsRefused() {
    ada.client.sendNote(VoiceAudience.ofPerson(2), note(1500));
    cy.client.sendNote(VoiceAudience.ofPerson(2), note(1501));
    room.run(40);

    assertThat(bo.client.notes().waiting()).extracting(Talk::speaker).containsExactly(1);
    assertThat(cy.client.takeError()).contains(VoiceError.TOO_LONG);
  }

  private Phone join(String name) {
    SimulatedClass.Student student = room.join(name);
    Phone phone =
        new Phone(student.machine(), student.client().clientRouter()::attach, nowNanos -> {});
    room.run(0.5);
    return phone;
  }

  private void speak(int frames, Phone... speakers) {
    for (int i = 0; i < frames; i++) {
      List.of(speakers).forEach(each -> each.client.send(new byte[60]));
      room.run(0.02);
    }
  }

  private static List<byte[]> note(int frames) {
    return IntStream.range(0, frames)
        .mapToObj(i -> ByteBuffer.allocate(60).putInt(i).array())
        .toList();
  }
}
