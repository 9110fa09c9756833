package org.overlook.nats;

import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.awaitility.core.ConditionFactory;
import org.overlook.core.classroom.InstructorStation;
import org.overlook.core.classroom.StudentStation;
import org.overlook.core.world.ViewType;
import org.overlook.core.world.flight.AircraftView;
import org.overlook.core.world.flight.View;
import org.overlook.lesson.catalog.BundledTerrain;
import org.overlook.network.chat.ChatAudience;
import org.overlook.network.chat.ChatClient;
import org.overlook.network.chat.ChatMessage;
import org.overlook.network.chat.OutgoingMessage;
import org.overlook.network.replica.Replica;
import org.overlook.network.session.JoinLink;
import org.overlook.network.session.JoinStatus;
import org.overlook.network.voice.VoiceClient;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.grid.Terrain;

/** A real student, with what they have seen, read and heard. */
final class NatsStudent implements AutoCloseable {
  static final ConditionFactory SOON =
      await().atMost(Duration.ofSeconds(60)).pollInterval(Duration.ofMillis(20));
  static final Terrain TERRAIN = BundledTerrain.JACKSBORO_FAULT.load();

  final StudentStation student;
  final ChatClient chat;
  final VoiceClient voice;
  final List<Integer> voicesHeard = new CopyOnWriteArrayList<>();
  private final Replica<View> view;

  NatsStudent(JoinLink link, String name) {
    student = StudentStation.join(JoinLink.parse(link.toString(), ""), name);
    chat = ChatClient.at(student);
    voice =
        VoiceClient.at(student, (speaker, sequence, opus, nowNanos) -> voicesHeard.add(speaker));
    view = student.instructor().subscribe(ViewType.INSTRUCTOR_VIEW, new ViewType());
  }

  /** Cuts to a place so many metres east, and sends nothing after it. */
  static void show(InstructorStation instructor, int east) {
    instructor.show(AircraftView.level(new Vector3(east, 0, 3000), 0, 0), true, System.nanoTime());
  }

  boolean sees(int east) {
    return view.newest().filter(it -> it.state().pose().position().east() == east).isPresent();
  }

  void say(String text) {
    chat.say(new OutgoingMessage(ChatAudience.EVERYONE, text));
  }

  List<String> read() {
    return chat.posts().stream().map(ChatMessage::text).toList();
  }

  String awaitFailure() {
    return ((JoinStatus.Failed) SOON.until(student::status, JoinStatus.Failed.class::isInstance))
        .message();
  }

  @Override
  public void close() {
    student.close();
  }
}
