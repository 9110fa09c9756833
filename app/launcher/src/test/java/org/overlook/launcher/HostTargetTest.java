package org.overlook.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.core.classroom.InstructorStation;
import org.overlook.core.classroom.recovery.SavedClass;
import org.overlook.core.session.LessonPublisher;
import org.overlook.core.storage.Home;
import org.overlook.lesson.format.PackFiles;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Placement;
import org.overlook.terrain.grid.Terrain;

/** Every lesson here has one title, and so has every terrain. */
class HostTargetTest {
  @TempDir private Path folder;

  @Test
  void eachLessonFindsItsOwnClassWhicheverIsNewer() throws IOException {
    SavedClass a = interrupt(lesson("a", "Ridge"), plain(0), true);
    SavedClass b = interrupt(lesson("b", "Gap"), plain(0), true);
    List<SavedClass> both = List.of(b, a);

    assertThat(target(lesson("a", "Ridge")).among(both)).contains(a);
    assertThat(target(lesson("b", "Gap")).among(both)).contains(b);
    assertThat(target(lesson("c", "Lake")).among(both)).isEmpty();
    assertThat(target(lesson("a", "Ridge, mended")).among(both)).as("edited").contains(a);
    assertThat(target(lesson("elsewhere", "Ridge")).among(both)).as("moved").contains(a);
    assertThat(target(lesson("a", "[half typed")).among(both)).as("unreadable").contains(a);
    assertThat(HostTarget.of(List.of("plain.tif"), () -> plain(0)).among(both))
        .as("their terrain")
        .isEmpty();
  }

  @Test
  void classesThatNoCommandStartedAreKnownByTheirContent() throws IOException {
    SavedClass low = interrupt("low.tif", plain(0), false);
    SavedClass high = interrupt("high.tif", plain(50), false);
    SavedClass taught = interrupt(lesson("a", "Ridge"), plain(0), false);
    List<SavedClass> all = List.of(taught, high, low);

    assertThat(HostTarget.of(List.of("plain.tif"), () -> plain(0)).among(all)).contains(low);
    assertThat(HostTarget.of(List.of("plain.tif"), () -> plain(9)).among(all)).isEmpty();
    assertThat(target(lesson("a", "Ridge")).among(all)).contains(taught);
  }

  private static HostTarget target(String lesson) throws IOException {
    return HostTarget.of(List.of(lesson), () -> plain(0));
  }

  private String lesson(String name, String stop) throws IOException {
    Path lesson = Files.createDirectories(folder.resolve(name));
    Files.writeString(
        lesson.resolve("lesson.yaml"),
        "format: 1\ntitle: Trip\nterrain: jacksboro-fault\nstops:\n  view: 36, -84, 900 ft, 0, 0\n  title: "
            + stop);
    return lesson.toString();
  }

  private static Terrain plain(float metres) {
    float[] heights = new float[4];
    Arrays.fill(heights, metres);
    return new Terrain(
        "Plain", new HeightGrid(2, 2, heights), Placement.even(2, 2, 50, 50), Optional.empty());
  }

  private SavedClass interrupt(String target, Terrain terrain, boolean byCommand)
      throws IOException {
    Home home =
        Home.of(Map.of("OVERLOOK_HOME", Files.createTempDirectory(folder, "home").toString()));
    InstructorStation instructor =
        InstructorStation.open(
            terrain, Optional.of(InetAddress.getLoopbackAddress()), OptionalInt.of(0));
    if (byCommand) {
      HostTarget.notesOf(List.of(target)).forEach(instructor.instructorJournal()::note);
    }
    if (LessonTarget.isLesson(target)) {
      instructor
          .instructorJournal()
          .note(LessonPublisher.LESSON_NOTE, PackFiles.zip(LessonTarget.pack(target)));
    }
    instructor.instructorJournal().keepIn(home);
    instructor.suspend();
    return SavedClass.newest(home).orElseThrow();
  }
}
