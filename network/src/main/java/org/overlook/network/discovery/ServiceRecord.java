package org.overlook.network.discovery;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.Inet4Address;
import java.util.Map;
import java.util.Optional;
import javax.jmdns.ServiceInfo;

/**
 * A class as a DNS-SD service. The title is in the text record, where any character is safe, and
 * the id tells that what is heard on several adapters is one class.
 */
record ServiceRecord(String id, NearbyClass nearby) {
  static final String TYPE = "_overlook._tcp.local.";

  /** A text entry holds 255 bytes, and a character takes up to four. */
  private static final int LONGEST_TITLE = 60;

  static ServiceInfo write(String instance, String id, String title, int port) {
    Map<String, byte[]> text =
        Map.of(
            "txtvers",
            "1".getBytes(UTF_8),
            "id",
            id.getBytes(UTF_8),
            "title",
            oneLine(title).getBytes(UTF_8));
    return ServiceInfo.create(TYPE, instance, port, 0, 0, text);
  }

  /** Empty until all of the service's records have arrived. */
  static Optional<ServiceRecord> read(ServiceInfo service) {
    byte[] id = service.getPropertyBytes("id");
    byte[] title = service.getPropertyBytes("title");
    Inet4Address[] addresses = service.getInet4Addresses();
    if (id == null || title == null || addresses.length == 0 || service.getPort() == 0) {
      return Optional.empty();
    }
    return Optional.of(
        new ServiceRecord(
            new String(id, UTF_8),
            new NearbyClass(oneLine(new String(title, UTF_8)), addresses[0], service.getPort())));
  }

  private static String oneLine(String title) {
    int[] shown =
        title
            .replaceAll("[\\p{Cc}\\p{Z}\\u202A-\\u202E\\u2066-\\u2069]+", " ")
            .strip()
            .codePoints()
            .limit(LONGEST_TITLE)
            .toArray();
    return new String(shown, 0, shown.length);
  }
}
