package org.overlook.network.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.overlook.network.trust.JoinCode;

class NatsServersTest {
  private static final String LINK =
      "overlook+tls://s3cr%2Ft@a.example.org:4222,[::1]:443/K7QF-2M9X-HT4B";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "nats.example.org | nats://nats.example.org:4222",
        "' NATS://Nats.Example.org:4333/ ' | nats://nats.example.org:4333",
        "tls://Tok+en@a, tls://Tok+en@b:1, | tls://Tok%2Ben@a:4222,b:1",
        "nats://Tok@a:1,Tok@b:2 | nats://Tok@a:1,b:2",
        "a:1,Tok@b:2 | nats://Tok@a:1,b:2",
        "ada:/pw@a | nats://ada:%2Fpw@a:4222",
        "nats://ada:p@ss/100%@[::1] | nats://ada:p%40ss%2F100%25@[::1]:4222"
      })
  void readsServersAsTheyAreTyped(String typed, String meant) {
    assertThat(NatsServers.parse(typed)).hasToString(meant).isEqualTo(NatsServers.parse(meant));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", " , ", "https://a.example.org", "nats://", "nats://a:99999", "nats://a/b"})
  void refusesWhatIsNoServer(String typed) {
    assertThatThrownBy(() -> NatsServers.parse(typed))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("address");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        LINK,
        "Join us at <" + LINK + ">, at ten.",
        "tls://s3cr%2Ft@a.example.org, tls://[::1]:443 k7qf 2m9x ht4b"
      })
  void aLinkCarriesTheRoute(String pasted) {
    JoinLink link = JoinLink.parse(pasted, "");

    assertThat(link).hasToString(LINK);
    assertThat(link.via().orElseThrow().plainCredentials()).containsExactly("s3cr/t");
    assertThat(JoinLink.parse(link.shortAddress(), "K7QF-2M9X-HT4B")).isEqualTo(link);
  }

  @Test
  void aSpaceInAPasswordSurvivesTheLink() {
    JoinLink link =
        new JoinLink(
            NatsServers.parse("nats://ada:two%20words@a"), JoinCode.parse("K7QF-2M9X-HT4B"));

    assertThat(JoinLink.parse(link.toString(), "").via().orElseThrow().plainCredentials())
        .containsExactly("ada", "two words");
  }

  @Test
  void anEscapedColonIsPartOfAToken() {
    NatsServers via = NatsServers.parse("tls://ab%3Acd%3Bef@a");

    assertThat(NatsServers.parse(via.toString()).plainCredentials()).containsExactly("ab:cd;ef");
    assertThat(NatsServers.parse("nats:a:b@a").plainCredentials()).containsExactly("nats", "a:b");
    assertThat(NatsServers.parse("a").plainCredentials()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "tsl://",
        "tls:/",
        "tls:",
        "tls//",
        "tls:\\\\",
        "wss://",
        "https://",
        "overlook+tls://",
        "tls://tls://"
      })
  void aMistypedSchemeIsNotTakenForAUser(String scheme) {
    assertThatThrownBy(() -> NatsServers.parse(scheme + "0123abcd@a.example.org"))
        .hasMessageContaining("begins with nats:// or tls://");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "tls://ab;cd@a.example.org",
        "tls://ab,cd@a.example.org",
        "tls://ada:p w@a.example.org"
      })
  void aSeparatorInASecretIsNamed(String typed) {
    assertThatThrownBy(() -> NatsServers.parse(typed)).hasMessageContaining("%2C, %3B or %20");
  }
}
