package org.overlook.desktop.ui.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadOptionsParserTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"-9999|-9999", "−32,767|-32767", "-9999,5|-9999.5", "-3.4028235E38|-3.4028235e38"})
  void aVoidValueIsReadAsPeopleTypeIt(String typed, double value) {
    assertThat(ReadOptionsParser.number(" " + typed + " ")).isEqualTo(value);
  }

  @Test
  void noneMeansNoVoidAndOtherWordsAreRefused() {
    assertThat(ReadOptionsParser.number("None")).isNaN();
    assertThatThrownBy(() -> ReadOptionsParser.number("sea"))
        .isInstanceOf(NumberFormatException.class);
  }
}
