package org.overlook.app.quiz;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A profile as a student draws it. Where the pen has not been, the line goes straight on. */
public final class Sketch {
  private static final int POINTS = 41;

  private final double lowestMetres;
  private final double highestMetres;
  private final NavigableMap<Integer, Double> drawn = new TreeMap<>();
  private int pen;

  public Sketch(double lowestMetres, double highestMetres) {
    this.lowestMetres = lowestMetres;
    this.highestMetres = highestMetres;
  }

  /** Moves the pen to a share of the way along, in a straight line unless a stroke is starting. */
  public void drawTo(double share, double metres, boolean starting) {
    int to = within((int) Math.round(share * (POINTS - 1)));
    if (!starting) {
      drawn.subMap(Math.min(pen, to), false, Math.max(pen, to), false).clear();
    }
    put(to, metres);
  }

  /** Moves the pen by some points, carrying its height to any that has none yet, and raises it. */
  public void step(int points, double riseMetres) {
    int to = within(pen + points);
    put(to, drawn.getOrDefault(to, drawn.getOrDefault(pen, lowestMetres)) + riseMetres);
  }

  /** How far along the pen is, from 0 to 1. */
  public double penShare() {
    return (double) pen / (POINTS - 1);
  }

  /** Evenly spaced from end to end, once anything has been drawn. */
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
