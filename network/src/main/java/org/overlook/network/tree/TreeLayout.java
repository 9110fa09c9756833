package org.overlook.network.tree;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Gives each student the free place in the tree that is nearest to the host. Until there is one,
 * the student is "loose", and the host serves them directly, beyond its fan-out.
 */
final class TreeLayout {
  private final int fanOut;
  private final Supplier<String> tickets;

  /** Those whom the host serves within its fan-out. */
  private final Set<TreeNode> hostChildren = new LinkedHashSet<>();

  TreeLayout(int fanOut, Supplier<String> tickets) {
    this.fanOut = fanOut;
    this.tickets = tickets;
  }

  void remove(TreeNode treeNode) {
    treeNode.children().forEach(TreeNode::detach);
    unplace(treeNode);
  }

  void arrange(Collection<TreeNode> members, long nowNanos) {
    List<TreeNode> loose =
        members.stream()
            .filter(each -> each.parent().isEmpty() && !hostChildren.contains(each))
            .sorted(
                Comparator.comparing((TreeNode each) -> !each.isPromising(nowNanos))
                    .thenComparing(each -> each.children().isEmpty()))
            .toList();
    if (loose.isEmpty()) {
      return;
    }
    List<TreeNode> placed = placedFromTheTop();
    for (TreeNode treeNode : loose) {
      if (hostChildren.size() < fanOut) {
        hostChildren.add(treeNode);
        return;
      } else if (treeNode.mayProbe(nowNanos) && !place(treeNode, placed, nowNanos)) {
        return;
      }
    }
  }

  /**
   * Tries to find a student a parent. Returns false if the other loose students should wait for the
   * next tick.
   */
  private boolean place(TreeNode treeNode, List<TreeNode> placed, long nowNanos) {
    Optional<TreeNode> relay =
        placed.stream()
            .filter(each -> !each.isProbing() && each.mayRelay(nowNanos))
            .filter(each -> each.children().size() < fanOut && treeNode.mightReach(each))
            .findFirst();
    if (relay.isPresent()) {
      treeNode.attachTo(relay.get(), tickets.get(), nowNanos);
      return true;
    } else if (placed.stream().anyMatch(TreeNode::isProbing)) {
      return false;
    }
    // The tree is full. It grows again if one who can relay takes the place of one who cannot.
    Optional<TreeNode> deadEnd =
        placed.stream()
            .filter(each -> treeNode.isPromising(nowNanos) && each.isDeadEnd(nowNanos))
            .filter(each -> each.parent().map(it -> it.mayRelay(nowNanos)).orElse(true))
            .findFirst();
    deadEnd.ifPresent(this::unplace);
    return deadEnd.isEmpty();
  }

  /**
   * The placed students, level by level. It stops at the first level with a probe under way, whose
   * places must be filled before any lower ones.
   */
  private List<TreeNode> placedFromTheTop() {
    List<TreeNode> all = new ArrayList<>();
    List<TreeNode> level = List.copyOf(hostChildren);
    while (!level.isEmpty()) {
      all.addAll(level);
      boolean probing = level.stream().anyMatch(TreeNode::isProbing);
      level = probing ? List.of() : level.stream().flatMap(it -> it.children().stream()).toList();
    }
    return all;
  }

  private void unplace(TreeNode treeNode) {
    hostChildren.remove(treeNode);
    treeNode.detach();
  }
}
