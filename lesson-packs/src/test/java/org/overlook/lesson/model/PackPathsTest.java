package org.overlook.lesson.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackPathsTest {
  @ParameterizedTest
  @CsvSource({
    "maps/photo.jpeg, maps/photo.jpegw",
    "photo.jpg, photo.jpw",
    "photo.tiff, photo.tiffw",
    "photo.tif, photo.tif.prj",
    "photo.png, photo.aux.xml",
    "photo.png, photo.png.aux.xml",
    "PHOTO.JPG, PHOTO.jgw",
    "PHOTO.JPG, PHOTO.JGW",
    "dem.bil, dem.bilw"
  })
  void aLessonKeepsEachFileThatPlacesItsMap(String map, String companion) {
    assertThat(PackPaths.withCompanions(map)).startsWith(map).contains(companion);
  }
}
