package org.overlook.network.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JoinLinkTest {
  private static final String LINK = "overlook://10.0.0.7:5000/K7QF-2M9X-HT4B";

  @ParameterizedTest
  @ValueSource(
      strings = {
        LINK,
        "  " + LINK + "/\r\n",
        "<" + LINK + ">",
        "“" + LINK + "”",
        "Hello all, join at " + LINK + ". See you at 9:30",
        "OVERLOOK://10.0.0.7:5000/k7qf2m9xht4b",
        "overlook:10.0.0.7:5000/K7QF-2M9X-HT4B",
        "overlook:\\\\10.0.0.7:5000\\K7QF-2M9X-HT4B",
        "http://10.0.0.7:5000/K7QF%202M9X%20HT4B",
        "10.0.0.7:5000/K7QF–2M9X–HT4B",
        "10.0.0.7 : 5000 / K7QF 2M9X HT4B",
        "10.0.0.7:5000\u00a0K7QF-2M9X-HT4B\u200b",
        "10.0.0.7 5000 K7QF-2M9X-HT4B",
        "overlook://10.0.0.7:5000/K7QF-\n2M9X-HT4B"
      })
  void readsALinkAsItIsPastedOrTyped(String text) {
    assertThat(JoinLink.parse(text, "")).hasToString(LINK);
  }

  @ParameterizedTest
  @CsvSource({
    "Room-12.local:5000, room-12.local:5000",
    "10.0.0.7, 10.0.0.7:24680",
    "10.0.0.7 5000, 10.0.0.7:5000",
    "overlook, overlook:24680",
    "overlook:5000, overlook:5000",
    "overlook://10.0.0.7:5000/, 10.0.0.7:5000",
    "overlook://10.0.0.7:5000/0000-0000-0000, 10.0.0.7:5000",
    "[::1]:5000, [::1]:5000",
    "overlook://[fe80::1%eth0]:5000, [fe80::1%eth0]:5000",
    "fd00::12:5000, [fd00::12:5000]:24680"
  })
  void readsAnAddressWithItsCodeApart(String typed, String address) {
    JoinLink link = JoinLink.parse(typed, "k7qf 2m9x ht4b");

    assertThat(link).hasToString("overlook://" + address + "/K7QF-2M9X-HT4B");
    assertThat(JoinLink.parse(link.toString(), "")).isEqualTo(link);
  }

  @Test
  void aCodeThatStartsWithDigitsIsNotTakenForAPort() {
    assertThat(JoinLink.parse("10.0.0.7 5000 2M9X HT4B", ""))
        .hasToString("overlook://10.0.0.7:24680/5000-2M9X-HT4B");
  }

  @ParameterizedTest
  @CsvSource({
    "'', not a class's link",
    "ftp://10.0.0.7:5000/K7QF-2M9X-HT4B, not a class's link",
    "10.0.0.7:port/K7QF-2M9X-HT4B, not a class's link",
    "10.0.0.7:5000, address and its code",
    "K7QF-2M9X-HT4B, address and its code",
    "10.0.0.7:70000/K7QF-2M9X-HT4B, from 1 to 65535",
    "overlook://10.0.0.7:5000/K7QF-2M9X-HT4, 12 letters and digits",
    "overlook://10.0.0.7:5000/K7QF-2M9X-HT4BB, 12 letters and digits"
  })
  void saysWhatIsWrong(String text, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> JoinLink.parse(text, ""))
        .withMessageContaining(cause);
  }
}
