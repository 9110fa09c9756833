package org.overlook.network.transport;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.net.ssl.SNIHostName;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLParameters;
import org.junit.jupiter.api.Test;
import org.overlook.network.trust.JoinCode;
import org.overlook.network.trust.PinnedTrust;

class PortSorterTest {
  private final PortSorter sorter = new PortSorter();
  private final List<byte[]> browsers = new ArrayList<>();
  private int others;

  @Test
  void aDesktopStudentsHelloGoesToTheClassWholeEvenIfItComesByteByByte() throws SSLException {
    byte[] hello = hello(parameters -> {});
    EmbeddedChannel channel = connect();

    for (byte next : hello) {
      channel.writeInbound(Unpooled.wrappedBuffer(new byte[] {next}));
    }

    assertThat(others).isOne();
    assertThat(browsers).isEmpty();
    assertThat(ByteBufUtil.getBytes(channel.<ByteBuf>readInbound())).isEqualTo(hello);
  }

  @Test
  void httpAndAHelloThatNamesAServerOrAProtocolAreBrowsers() throws SSLException {
    List<byte[]> openings =
        List.of(
            "GET / HTTP/1.1\r\n".getBytes(US_ASCII),
            hello(it -> it.setServerNames(List.of(new SNIHostName("class.test")))),
            hello(it -> it.setApplicationProtocols(new String[] {"http/1.1"})));

    openings.forEach(bytes -> connect().writeInbound(Unpooled.wrappedBuffer(bytes)));

    assertThat(browsers).containsExactlyElementsOf(openings);
    assertThat(others).isZero();
  }

  @Test
  void aHelloThatIsCutShortAnywhereIsLeftToTheClassToRefuse() throws SSLException {
    byte[] hello = hello(parameters -> {});
    for (int length = 0; length < hello.length - 5; length++) {
      ByteBuffer cut =
          ByteBuffer.wrap(Arrays.copyOf(hello, 5 + length)).putShort(3, (short) length);
      assertThat(FirstBytes.of(cut)).isEqualTo(FirstBytes.OTHER);
    }
  }

  @Test
  void onlyAConnectionThatHasNotSaidWhoseItIsClosesAfterTwentySeconds() {
    EmbeddedChannel silent = connect();
    EmbeddedChannel browser = connect();
    silent.writeInbound(Unpooled.wrappedBuffer(new byte[] {22, 3}));
    browser.writeInbound(Unpooled.copiedBuffer("G", US_ASCII));

    pass(silent, 19);
    assertThat(silent.isOpen()).isTrue();
    pass(silent, 1);
    pass(browser, 20);

    assertThat(silent.isOpen()).isFalse();
    assertThat(browser.isOpen()).isTrue();
  }

  @Test
  void theOldestSilentConnectionMakesRoomForANewOne() {
    List<EmbeddedChannel> all = Stream.generate(this::connect).limit(2049).toList();

    assertThat(all).filteredOn(channel -> !channel.isOpen()).containsExactly(all.get(0));
  }

  private EmbeddedChannel connect() {
    EmbeddedChannel channel = new EmbeddedChannel();
    channel.freezeTime();
    sorter.sort(channel, browsers::add, () -> others++);
    return channel;
  }

  private static void pass(EmbeddedChannel channel, int seconds) {
    channel.advanceTimeBy(seconds, TimeUnit.SECONDS);
    channel.runPendingTasks();
  }

  /** What a desktop student sends first, after any change to its parameters. */
  private static byte[] hello(Consumer<SSLParameters> change) throws SSLException {
    SSLEngine engine = PinnedTrust.tls(JoinCode.parse("K7QF-2M9X-HT4B")).createSSLEngine();
    engine.setUseClientMode(true);
    engine.setEnabledProtocols(new String[] {"TLSv1.3"});
    SSLParameters parameters = engine.getSSLParameters();
    change.accept(parameters);
    engine.setSSLParameters(parameters);
    ByteBuffer out = ByteBuffer.allocate(engine.getSession().getPacketBufferSize());
    engine.wrap(ByteBuffer.allocate(0), out);
    return Arrays.copyOf(out.array(), out.position());
  }
}
