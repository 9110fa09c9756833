package org.overlook.core.classroom.quiz;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * A profile as a student draws it. Gaps are filled with straight lines, and the ends are extended
 * level.
 */
public final class ProfileSketch {
  private static final int POINTS = 41;

  private final NavigableMap<Integer, Double> drawn = new TreeMap<>();
  private double lowestMetres;
  private double highestMetres = 1;
  private int pen;

  /** Sets how low and how high the pen can go: the ends of the chart's axis. */
  public void limitTo(double lowestMetres, double highestMetres) {
    this.lowestMetres = lowestMetres;
    this.highestMetres = highestMetres;
  }

  /** Moves the pen to a share of the way along, in a straight line unless a stroke is starting. */
  public void drawTo(double share, double metres, boolean starting) {
    int to = within((int) Math.round(share * (POINTS - 1)));
    int from = starting ? to : pen;
    double fromMetres = drawn.getOrDefault(from, metres);
    put(to, metres);
    // Every point that is passed is kept, so that a later correction changes only what it crosses.
    double rise = heightAt(to) - fromMetres;
    for (int point = Math.min(from, to) + 1; point < Math.max(from, to); point++) {
      drawn.put(point, fromMetres + rise * (point - from) / (to - from));
    }
  }

  /**
   * For the keyboard: moves the pen sideways by some points and up by some metres. A point with no
   * height starts from the pen's.
   */
  public void step(int points, double riseMetres) {
    int to = within(pen + points);
    put(to, drawn.getOrDefault(to, drawn.getOrDefault(pen, lowestMetres)) + riseMetres);
  }

  /** How far along the pen is, from 0 to 1. */
  public double penShare() {
    return (double) pen / (POINTS - 1);
  }

  /** The heights, evenly spaced from end to end. Empty until something has been drawn. */
  public Optional<List<Double>> heights() {
    return drawn.isEmpty()
        ? Optional.empty()
        : Optional.of(IntStream.range(0, POINTS).mapToObj(this::heightAt).toList());
  }

  /** Takes what {@link #heights} gave. */
  public void restore(List<Double> heights) {
    if (heights.size() == POINTS) {
      IntStream.range(0, POINTS).forEach(point -> drawn.put(point, heights.get(point)));
    }
  }

  private double heightAt(int point) {
    Map.Entry<Integer, Double> left =
        Objects.requireNonNullElse(drawn.floorEntry(point), drawn.firstEntry());
    Map.Entry<Integer, Double> right =
        Objects.requireNonNullElse(drawn.ceilingEntry(point), drawn.lastEntry());
    int span = Math.max(1, right.getKey() - left.getKey());
    return left.getValue() + (right.getValue() - left.getValue()) * (point - left.getKey()) / span;
  }

  private void put(int point, double metres) {
    pen = point;
    drawn.put(point, Math.max(lowestMetres, Math.min(highestMetres, metres)));
  }

  private static int within(int point) {
    return Math.max(0, Math.min(POINTS - 1, point));
  }
}
