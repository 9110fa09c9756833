package org.overlook.network.tree;

import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.overlook.network.replica.MasterCatalogue;
import org.overlook.network.trust.Signer;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.Message.Invite;
import org.overlook.network.wire.Message.Offer;
import org.overlook.network.wire.Message.Ready;
import org.overlook.network.wire.Message.Report;
import org.overlook.network.wire.Message.Sequences;

/** The root of a subscription tree. It knows each student by their link to the host. */
public final class TreeHost {
  public static final int MOST_FAN_OUT = 100;

  private static final long SEQUENCES_PERIOD_NANOS = 190_000_000;
  private static final int TICKET_BYTES = 16;
  private static final int LONGEST_KEY = 256;

  private final MasterCatalogue catalogue;
  private final Consumer<String> notices;
  private final Invite invite;
  private final TreeLayout layout;
  private final Map<Connection, TreeNode> members = new LinkedHashMap<>();
  private Sequences sequences = new Sequences(Map.of());
  private long sequencesNanos;

  /** Has the catalogue sign its states from now on. The generator makes the key and tickets. */
  public TreeHost(
      int fanOut,
      MasterCatalogue catalogue,
      RandomGenerator random,
      Consumer<String> notices,
      long nowNanos) {
    Signer signer = new Signer(random);
    this.layout = new TreeLayout(checkFanOut(fanOut), () -> ticket(random));
    this.catalogue = catalogue;
    this.notices = notices;
    this.invite = new Invite(signer.publicKey());
    this.sequencesNanos = nowNanos;
    catalogue.signWith(signer::sign);
  }

  /** The fan-out, or an {@link IllegalArgumentException} that says what one may be. */
  public static int checkFanOut(int fanOut) {
    if (fanOut < 1 || fanOut > MOST_FAN_OUT) {
      throw new IllegalArgumentException(
          "The fan-out is how many students each computer sends to: a number from 1 to "
              + MOST_FAN_OUT
              + ", not "
              + fanOut
              + ".");
    }
    return fanOut;
  }

  /** What to send to each student who is admitted. */
  public Invite invite() {
    return invite;
  }

  /** Takes in a student who is ready, at the address from which the host sees them connect. */
  public void add(Connection link, String name, String address, Ready ready) {
    if (ready.key().length() <= LONGEST_KEY) {
      members.putIfAbsent(link, new TreeNode(name, link, address, ready));
    }
  }

  public void remove(Connection link) {
    TreeNode treeNode = members.remove(link);
    if (treeNode != null) {
      layout.remove(treeNode);
    }
  }

  /**
   * Handles a student's report on their parent. A report on an edge that they no longer have is
   * ignored.
   */
  public void hear(Connection link, Report report, long nowNanos) {
    TreeNode child = members.get(link);
    if (child == null || !child.holds(report.ticket())) {
      return;
    }
    TreeNode parent = child.parent().orElseThrow();
    if (EdgeHealth.SOUND.isIn(report)) {
      child.confirm();
      return;
    }
    if (EdgeHealth.DISTANT.isIn(report)) {
      parent.markDistant();
    } else if ((EdgeHealth.ALTERED.isIn(report) || EdgeHealth.REPLAYED.isIn(report))
        && parent.bar()) {
      notices.accept(
          child.name()
              + "'s computer reports that "
              + parent.name()
              + "'s tampered with what it passed on. Nobody else will be sent to it.");
    }
    child.failEdge(nowNanos);
  }

  public void tick(long nowNanos) {
    members.values().stream()
        .filter(treeNode -> treeNode.isOverdue(nowNanos))
        .forEach(treeNode -> treeNode.failEdge(nowNanos));
    layout.arrange(members.values(), nowNanos);
    if (nowNanos - sequencesNanos >= SEQUENCES_PERIOD_NANOS) {
      sequencesNanos = nowNanos;
      sequences = currentSequences();
    }
    members.values().forEach(treeNode -> treeNode.sendSequences(sequences));
  }

  private Sequences currentSequences() {
    Map<Integer, Integer> sequences = new HashMap<>();
    for (Offer offer : catalogue.listing().objects()) {
      catalogue.newest(offer.object()).ifPresent(it -> sequences.put(it.object(), it.sequence()));
    }
    return new Sequences(sequences);
  }

  private static String ticket(RandomGenerator random) {
    byte[] bytes = new byte[TICKET_BYTES];
    random.nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }
}
