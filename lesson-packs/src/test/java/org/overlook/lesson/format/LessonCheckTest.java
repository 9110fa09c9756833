package org.overlook.lesson.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.overlook.lesson.format.yaml.Problem;
import org.overlook.lesson.marking.LessonMarker;
import org.overlook.lesson.model.LessonPack;
import org.overlook.lesson.model.LessonSite;
import org.overlook.lesson.model.Stop;
import org.overlook.terrain.format.Progress;

class LessonCheckTest {
  @TempDir Path folder;
  @TempDir Path cache;
  private Path yaml;

  @BeforeEach
  void unzip() throws IOException {
    yaml = LessonFixtures.unzipVersionOne(folder).resolve("lesson.yaml");
  }

  /** Gives the line that was changed. */
  private int change(String old, String typed) throws IOException {
    String text = Files.readString(yaml);
    Files.writeString(yaml, text.replaceFirst(Pattern.quote(old), typed));
    return 1 + StringUtils.countMatches(text.substring(0, text.indexOf(old)), '\n');
  }

  private List<String> problems() throws IOException {
    return LessonCheck.of(folder, LessonFixtures.siteLoader(cache)).problems().stream()
        .map(Problem::toString)
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      - at: 45.01, 10.01 | - at: 45.01, -10.01 | The pin at 45.0100, -10.0100 is off the terrain
      - at: 45.01, 10.01 | - at: 45.018, 10.002 | is in a void
      - 45.01, 10.002 | - 45.03, 10.002 | off the terrain
      view: 45.01, 10.03, 1400 | view: 45.01, 10.015, 400 | under the ground, which is at 900 m
      view: 45.01, 10.03, 1400, 270 | view: 45.01, 10.03, 1400, 90 | shows none of it
      view: 45.01, 10.03 | view: 45.01, 20.03 | shows none of it
      view: 45.01, 10.03, 1400 | view: 45.01, 10.03 | is not latitude, longitude, altitude
      media/top.png | media/Top.jpg | is not in the lesson
      media/top.png | ../top.png | is outside the lesson
      media/top.png | media/top.wav | is not a PNG
      media/top.wav | media/top.png | is not a WAV
      *cut off* | ![cut](https://example.org/a.png) | is on the web
      *cut off* | <img src=https://example.org/a.png> | in HTML is not shown
      media/huts.csv | media/top.wav | top.wav
      file: terrain/pyramid.terrain | file: terrain/cone.terrain | is not in the lesson
      answer: 'No' | answer: Maybe | is not one of the options
      '1,200 ft' | long | cannot be used
      tolerance: 5 m | tolerance: 5 km2 | tolerance
      from: highest-point | from: basin | cannot answer
      `, key: {from: highest-point}` | `` | has no key
      at: '45.01, 10.005' | at: '46.01, 10.005' | The key's place at 46.0100
      id: height | id: shape | Another question has the id
      seconds: 4.5 | seconds: -1 | seconds rise
      """)
  void findsOneProblemOnItsLine(String old, String typed, String cause) throws IOException {
    int line = change(old, typed);

    assertThat(problems())
        .singleElement()
        .asString()
        .startsWith("lesson.yaml:" + line + ": ")
        .contains(cause);
  }

  @Test
  void listsEveryProblemInOneGo() throws IOException {
    int first = change("summary:", "sumary:");
    int second = change("- at: 45.01, 10.01", "- at: 10.01, 45.01");
    int third = change("points: 2", "points: two");
    Files.delete(folder.resolve("media/side view.png"));

    assertThat(problems())
        .map(it -> it.split(": ")[0])
        .containsExactly(
            "lesson.yaml:" + first,
            "lesson.yaml:" + second,
            "lesson.yaml:" + third,
            "stops/flank.md:3");
    assertThatThrownBy(() -> PackFiles.read(folder))
        .hasMessageContaining("Did you mean \"summary\"?");
  }

  @Test
  void withoutItsTerrainItChecksWhatItCanAndSaysSo() throws IOException {
    change("answer: 'No'", "answer: Maybe");

    LessonCheck.Report report =
        LessonCheck.of(folder, SiteLoader.of(Map.of("OVERLOOK_OFFLINE", "1"), cache));

    assertThat(report.problems()).singleElement().asString().contains("not one of the options");
    assertThat(report.missing()).singleElement().extracting("file").isEqualTo("before.asc");
  }

  @Test
  void anEditorLearnsTheStop() throws IOException {
    LessonPack pack = PackFiles.read(folder);
    LessonSite site = LessonFixtures.siteLoader(cache).open(pack, Progress.NONE);
    List<Stop> stops = pack.lesson().stops();
    LessonPack edited =
        pack.withLesson(pack.lesson().withStops(List.of(stops.get(0), stops.get(1).withTitle(""))));

    assertThat(LessonCheck.of(edited, site, new LessonMarker(site)))
        .map(Problem::toString)
        .containsExactly("Stop 2: This stop has no title.");
  }
}
