package org.overlook.lesson.kml;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import org.overlook.lesson.model.Stop;
import org.overlook.lesson.model.Viewpoint;
import org.overlook.terrain.overlay.xml.XmlElement;

/**
 * Cuts a gx:Tour into stops. The camera stops after each FlyTo, unless that and the next are both
 * smooth: then it flies through, and they make a leg.
 */
final class KmlPlaylist {
  /**
   * A shorter wait is not a stop: recorded tours are full of them, where the author let go of the
   * mouse.
   */
  private static final double SHORTEST_STOP_SECONDS = 1;

  /** A stop with no title yet, and the ids of the placemarks whose balloons open there. */
  record Arrival(Stop stop, List<String> balloons) {}

  private final KmlViews views;
  private final List<Arrival> arrivals = new ArrayList<>();
  private final List<Stop.Fix> leg = new ArrayList<>();
  private final List<String> balloons = new ArrayList<>();
  private boolean smooth;
  private boolean paused;
  private boolean away;
  private double waited;

  private KmlPlaylist(KmlViews views) {
    this.views = views;
  }

  static List<Arrival> read(XmlElement tour, KmlViews views) {
    var playlist = new KmlPlaylist(views);
    tour.child("Playlist").ifPresent(it -> it.children().forEach(playlist::play));
    playlist.paused |= playlist.waited == 0;
    playlist.arrive();
    return playlist.arrivals;
  }

  /** The ids of the placemarks whose balloons some tour opens. */
  static Set<String> balloonsOpenedBy(List<XmlElement> tours) {
    return tours.stream()
        .flatMap(tour -> tour.descendants("Placemark").stream())
        .filter(KmlPlaylist::opensBalloon)
        .map(it -> it.attribute("targetId"))
        .filter(id -> !id.isEmpty())
        .collect(Collectors.toSet());
  }

  private static boolean opensBalloon(XmlElement change) {
    return change.textOf("balloonVisibility").matches("1|true");
  }

  private void play(XmlElement step) {
    switch (step.name()) {
      case "FlyTo" -> flyTo(step);
      case "Wait" -> waited += away ? 0 : duration(step);
      case "TourControl" -> paused |= !away;
      case "AnimatedUpdate" -> update(step);
      case "SoundCue" -> views.omissions().add("Left out, sound cues", step.textOf("href"));
      default -> views.omissions().add("Left out, steps of a tour that are not known", step.name());
    }
  }

  private void flyTo(XmlElement step) {
    boolean nextIsSmooth = step.textOf("flyToMode").equalsIgnoreCase("smooth");
    Optional<Viewpoint> view = views.in(step, "");
    boolean through =
        smooth && nextIsSmooth && !paused && waited < SHORTEST_STOP_SECONDS && balloons.isEmpty();
    if (!through || view.isEmpty()) {
      arrive();
    }
    away = view.isEmpty();
    smooth = nextIsSmooth;
    if (view.isPresent()) {
      double before = leg.isEmpty() ? 0 : leg.get(leg.size() - 1).seconds() + waited;
      leg.add(new Stop.Fix(Math.round(1000 * (before + duration(step))) / 1000.0, view.get()));
      waited = 0;
    }
  }

  private void update(XmlElement step) {
    List<XmlElement> placemarks = step.descendants("Placemark");
    if (placemarks.isEmpty()
        || !placemarks.stream().allMatch(it -> it.child("balloonVisibility").isPresent())) {
      views.omissions().add("Left out, animated updates", "");
    }
    placemarks.stream()
        .filter(it -> !away && opensBalloon(it))
        .forEach(it -> balloons.add(it.attribute("targetId")));
  }

  private void arrive() {
    if (!leg.isEmpty()) {
      if (leg.size() > 1 && leg.get(0).seconds() > 0 && !arrivals.isEmpty()) {
        leg.add(0, new Stop.Fix(0, arrivals.get(arrivals.size() - 1).stop().view()));
      }
      Stop stop =
          Stop.at("", leg.get(leg.size() - 1).view())
              .withHoldSeconds(paused ? OptionalDouble.empty() : OptionalDouble.of(waited))
              .withLeg(leg.size() > 1 ? leg : List.of());
      arrivals.add(new Arrival(stop, List.copyOf(balloons)));
      balloons.clear();
    }
    leg.clear();
    paused = false;
    waited = 0;
  }

  private static double duration(XmlElement step) {
    double seconds = KmlViews.number(step, "duration");
    return seconds > 0 && Double.isFinite(seconds) ? seconds : 0;
  }
}
