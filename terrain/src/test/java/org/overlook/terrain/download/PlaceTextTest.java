package org.overlook.terrain.download;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.overlook.terrain.geo.Place;

class PlaceTextTest {
  /** Mount St Helens. 46°12′ is 46.2, and 122°11′24″ is 122.19. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "46.2, -122.19",
        "46.2,-122.19",
        " 46.2\t-122.19\n",
        "(46.2; −122.19)",
        "+46.2-122.19/",
        "46.2/-122.19",
        "46.2° N, 122.19° W",
        "46.2n122.19w",
        "N46.2 W122.19",
        "N 46° 12.000' W 122° 11.400'",
        "W 122° 11.4′, N 46° 12′",
        "122.19 W 46.2 N",
        "46.2, 122.19W",
        "46.2 N -122.19 W",
        "46°12'00.0\"N 122°11'24.0\"W",
        "46°12′N\u00a0122°11′24″W",
        "46º 12’ 0” North, 122º 11’ 24'' West.",
        "46 deg 12' 0.00\" N, 122 deg 11' 24.00\" W",
        "46:12:00N 122:11:24W",
        "46 12 0 -122 11 24",
        "46°12′, –122°11′24″",
        "46,2 -122,19",
        "46,2; -122,19",
        "46,2, -122,19",
        "46,2,-122,19",
        "46° 12′ 0,0″ N, 122° 11′ 24,0″ W",
        "-122.19, 46.2",
        "Latitude: 46.2 Longitude: -122.19",
        "lng=-122.19, lat=46.2",
        "Coordinates: 46°12′00″N 122°11′24″W\ufeff / \ufeff46.2°N 122.19°W\ufeff / 46.2; -122.19[1]",
        "https://www.google.com/maps/@46.2,-122.19,13z?entry=ttu",
        "https://www.google.com/maps/place/Mt+St+Helens/@46.1,-122.3,12z/data=!4m6!8m2!3d46.2!4d-122.19!16z",
        "https://www.google.com/maps/place/46%C2%B012'00.0%22N+122%C2%B011'24.0%22W",
        "google.com/maps/search/?api=1&query=46.2%2C-122.19",
        "https://maps.apple.com/?ll=46.2,-122.19&z=10",
        "https://www.bing.com/maps?cp=46.2~-122.19&lvl=11",
        "https://www.openstreetmap.org/#map=12/46.2000/-122.1900",
        "https://geohack.toolforge.org/geohack.php?pagename=Helens&params=46_12_N_122_11_24_W_type:mountain",
        "46.2, 237.81",
        "46°12′N 237°48′36″E",
        "4.62e1,-1.2219E+2",
        "geo:46.2,-122.19"
      })
  void readsAPlaceHoweverItIsWritten(String text) {
    Place place = PlaceText.parse(text);

    assertThat(place.latitudeDegrees()).isCloseTo(46.2, within(1e-9));
    assertThat(place.longitudeDegrees()).isCloseTo(-122.19, within(1e-9));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "14°15′S 170°42′W | -14.25 | -170.7",
        "13°30′N 144°45′E | 13.5 | 144.75",
        "-0°30′ -78°30′ | -0.5 | -78.5",
        "44°30′ 71°15′ | 44.5 | 71.25",
        "44,-71 | 44 | -71",
        "18.65°N 226.25°W | 18.65 | 133.75",
        "-.5,180 | -0.5 | 180",
        "0, 360 | 0 | 0",
        "44,71 | 44 | 71",
        "71.5 W, 44 N | 44 | -71.5",
        "lon -71.5 lat 44 | 44 | -71.5"
      })
  void hemispheresAndOrderAreKept(String text, double latitude, double longitude) {
    assertThat(PlaceText.parse(text)).isEqualTo(new Place(latitude, longitude));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "Mount St Helens",
        "46.2",
        "46.2 N",
        "46°12′",
        "46°12′01″N",
        "46 12 N",
        "N 46 12",
        "46.2 N 122.19 N",
        "95 N 122 W",
        "46.2, -190",
        "46.2, 361",
        "46°75′N 122°W",
        "46.5°30′N 122°W",
        "-46.2 N, 122 W",
        "46,20,122,19",
        "46.2, -122.19, 2549",
        "10T 562500 5116500"
      })
  void whatIsIncompleteOrAmbiguousIsRefused(String text) {
    assertThatThrownBy(() -> PlaceText.parse(text))
        .hasMessageStartingWith("That is not a latitude and a longitude");
  }

  @Test
  void shortLinkIsExplainedRatherThanFollowed() {
    assertThatThrownBy(() -> PlaceText.parse("https://maps.app.goo.gl/x7Yz"))
        .hasMessageContaining("right-click the place");
  }
}
