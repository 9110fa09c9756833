package org.overlook.joining;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.InetSocketAddress;
import java.net.MulticastSocket;
import java.net.NetworkInterface;
import java.nio.charset.StandardCharsets;
import org.overlook.network.discovery.Discovery;

/** Run in a namespace: prints the classes nearby as they change, and every mDNS packet's text. */
final class TrafficRecorder {
  private TrafficRecorder() {}

  public static void main(String[] arguments) throws IOException {
    // The kernel can take a second to report a new cable, and discovery uses only adapters that are
    // up.
    await().until(() -> NetworkInterface.getByName("eth0").isUp());
    try (MulticastSocket wire = new MulticastSocket(5353)) {
      wire.joinGroup(new InetSocketAddress("224.0.0.251", 0), NetworkInterface.getByName("eth0"));
      new Discovery(System.getenv())
          .watch(
              found ->
                  System.out.println(
                      "nearby "
                          + found.stream().map(it -> it.title() + " at " + it.address()).toList()));
      while (true) {
        DatagramPacket packet = new DatagramPacket(new byte[9000], 9000);
        wire.receive(packet);
        String text =
            new String(packet.getData(), 0, packet.getLength(), StandardCharsets.ISO_8859_1);
        System.out.println("packet " + text.replaceAll("[^!-~]+", " "));
      }
    }
  }
}
