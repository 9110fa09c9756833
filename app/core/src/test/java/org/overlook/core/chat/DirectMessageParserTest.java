package org.overlook.core.chat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.overlook.network.members.MemberInfo;

class DirectMessageParserTest {
  private static final List<MemberInfo> CLASS =
      List.of(
          new MemberInfo(1, "Ada", false),
          new MemberInfo(2, "Ada (2)", false),
          new MemberInfo(3, "Ada Lovelace", false),
          new MemberInfo(4, "Bo Li", false),
          new MemberInfo(5, "Bo Wu", false),
          new MemberInfo(6, "Zoë Ng", false),
          new MemberInfo(7, "李 明", false),
          new MemberInfo(8, "Smith, Jo", false));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Ada hello | [1] | hello
          ADA (2) hello | [2] | hello
          ada  lovelace: Hello | [3] | Hello
          @zoe\u0308 hi | [6] | hi
          李\u3000明\u3000你好 | [7] | 你好
          Smith, Jo hi | [8] | hi
          Ada + bo wu+Zoë ready? | [1, 5, 6] | ready?
          Ada, Zoë copied me | [1] | Zoë copied me
          Ada +1 | [1] | +1
          Ada :) | [1] | :)
          Bo Li | [4] | ''
          """)
  void namesAreReadAsPeopleTypeThem(String typed, String ids, String text) {
    DirectMessageParser read = DirectMessageParser.read(typed, CLASS);

    assertThat(read.people().stream().map(MemberInfo::id).toList()).hasToString(ids);
    assertThat(read.text()).isEqualTo(text);
  }

  @Test
  void aNameThatFitsTwoIsNeverGuessed() {
    assertThatThrownBy(() -> DirectMessageParser.read("bo hello", CLASS))
        .hasMessage("bo could be any of these: Bo Li, Bo Wu. Type more of the name.");
  }
}
