package org.overlook.network.chat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChatSanitiserTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "👩🏽\u200d🔬 🇳🇵 ❤\ufe0f",
        "هذا بركان\u200f!",
        "می\u200cخواهم",
        "שָׁלוֹם",
        "火山\u3000ですか？",
        "ज्वालामुखी น้ำ",
        "<b>5 < 6</b> {0} %s =SUM(A1) _x_  \\n"
      })
  void textStaysAsItWasWritten(String text) {
    assertThat(ChatSanitiser.oneLine(text)).isEqualTo(text);
  }

  @ParameterizedTest
  @MethodSource
  void nothingCanBreakTheLineOrSteerItsNeighbours(String typed, String shown) {
    assertThat(ChatSanitiser.oneLine(typed)).isEqualTo(shown);
  }

  static Stream<Arguments> nothingCanBreakTheLineOrSteerItsNeighbours() {
    return Stream.of(
        arguments("a\r\nb\tc\u0085d\u2028e\u2029f\0", "a b c d e f"),
        arguments("\u202eabc\u202c \u2067d\u2069", "abc d"),
        arguments("\033[2Jx", "[2Jx"),
        arguments("half \ud83c", "half \ufffd"),
        arguments("e" + "\u0301".repeat(90), "e" + "\u0301".repeat(8)),
        arguments("\u00a0\u200b\ufeff", ""));
  }
}
