package org.overlook.lesson.marking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.overlook.lesson.model.Question;
import org.overlook.lesson.model.Question.Kind;

class QuantityTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      1,200 ft | m | 365.76
      365,8 m | m | 365.8
      1.2km | m | 1200
      1 200 | ft | 1200
      1.234,5 Metres | m | 1234.5
      1200' | m | 365.76
      about 1,200 feet above sea level. | ft | 1200
      –86 m | m | -86
      .5 mi | ft | 2640
      2.8 cubic kilometres | km3 | 2.8
      2.8 km³ | m3 | 2.8e9
      2.8 billion m^3 | km3 | 2.8
      2.8 x 10^9 m3 | km3 | 2.8
      2.8×10⁹ cu m | km3 | 2.8
      2.8e9 | m3 | 2.8e9
      1 sq. mi. | acres | 640
      250 ha | km2 | 2.5
      3 kilometers squared | km² | 3
      12° | degrees | 12
      12º | ° | 12
      45 deg | % | 100
      21 % | m/km | 210
      21 per cent | % | 21
      1100 ft/mi | % | 20.833333
      528 feet per mile | % | 10
      1 in 20 | % | 5
      1:1 | ° | 45
      −1,027 m | m | -1027
      +218 m | m | 218
      6.7°   11.7%   618 ft/mi | ° | 6.7
      6.7°   11.7%   618 ft/mi | % | 11.7
      27.5° 52.1% 2,749 ft/mi | ft/mi | 2749
      18.0 32.5% 1,717 ft/mi | % | 32.5
      355° N | degrees | 355
      225 SW | degrees | 225
      1 year | years | 1
      7 contours | "" | 7
      """)
  void numbersAreReadAsStudentsTypeThem(String typed, String unit, double expected) {
    Unit asked = Unit.named(unit);

    assertThat(Quantity.read(typed, asked).in(asked))
        .isCloseTo(expected, within(Math.abs(expected) * 1e-7));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      high | m | Type one number, such as 12.5 m
      '' | m | Type one number
      100-200 | m | Type one number
      100 or 200 m | m | Type one number
      1,2,3 | m | Type one number
      1e999 | m | Type one number
      1:0 | % | Type one number
      5 furlongs | m | "furlongs" is not a known unit
      5 km | km2 | That is a length, and this asks for an area
      122° W | degrees | Type one number
      95° | % | less than 90°
      """)
  void whatCannotBeReadIsExplained(String typed, String unit, String why) {
    var question = new Question("q", Kind.NUMBER, "?", 1, List.of(), unit, List.of());

    assertThat(Quantity.whyUnreadable(question, typed).orElseThrow()).contains(why);
  }
}
