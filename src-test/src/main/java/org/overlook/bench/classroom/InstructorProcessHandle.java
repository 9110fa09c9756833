package org.overlook.bench.classroom;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.overlook.core.world.flight.Pose;
import org.overlook.lab.measure.RecordedTrack;
import org.overlook.network.session.JoinLink;

/**
 * Runs an {@link InstructorProcess} in its own JVM, so that its CPU time and heap can be measured
 * apart from the students'.
 */
final class InstructorProcessHandle implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Process process;
  private final JoinLink link;

  InstructorProcessHandle(String... arguments) throws IOException {
    List<String> line = new ArrayList<>();
    line.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    line.addAll(List.of("-Xmx512m", "-XX:MaxNewSize=96m"));
    line.addAll(
        List.of("-cp", System.getProperty("java.class.path"), InstructorProcess.class.getName()));
    line.addAll(List.of(arguments));
    process = new ProcessBuilder(line).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    link = JoinLink.parse(answer(), "");
  }

  JoinLink link() {
    return link;
  }

  InstructorProcess.Meter order(InstructorProcess.Order order) {
    try {
      process.outputWriter().write(order + "\n");
      process.outputWriter().flush();
      return JSON.readValue(answer(), InstructorProcess.Meter.class);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  InstructorProcess.Meter read() {
    return order(InstructorProcess.Order.READ);
  }

  RecordedTrack flight() {
    RecordedTrack track = new RecordedTrack();
    for (RecordedTrack.Fix fix : order(InstructorProcess.Order.TRACK).flight()) {
      track.add(fix.millis(), new Pose(fix.position(), fix.headingDegrees(), 0, 0));
    }
    return track;
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }

  private String answer() throws IOException {
    String line = process.inputReader().readLine();
    if (line == null) {
      throw new IOException("The instructor's process has ended.");
    }
    return line;
  }
}
