package org.overlook.core.authoring;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.overlook.core.field.Comparison;
import org.overlook.core.field.Extras;
import org.overlook.core.tour.Course;
import org.overlook.lesson.format.Embedded;
import org.overlook.lesson.format.Sites;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.model.Pack;
import org.overlook.lesson.model.Site;
import org.overlook.terrain.drape.Drape;
import org.overlook.terrain.format.Progress;
import org.overlook.terrain.overlay.PlacedOverlay;

/**
 * The drape, overlays and other terrain that are showing, as a lesson keeps them.
 *
 * @param carrier a pack that has them
 * @param notices sentences on what could not be kept
 */
public record Belongings(Pack carrier, Extras extras, List<String> notices) {
  /**
   * Reads what is new since a course, and opens it as a student's Overlook will. Takes seconds.
   *
   * @param overlayFiles where overlays were read from
   */
  public static Belongings of(
      Course course, Extras showing, Map<PlacedOverlay, Path> overlayFiles, Sites sites) {
    Packer packer = new Packer(course, sites);
    Optional<String> drape = showing.drape().flatMap(packer::drape);
    List<PlacedOverlay> overlays = new ArrayList<>();
    List<String> paths = new ArrayList<>();
    for (PlacedOverlay overlay : showing.overlays()) {
      packer
          .overlay(overlay, Optional.ofNullable(overlayFiles.get(overlay)))
          .ifPresent(
              path -> {
                overlays.add(overlay);
                paths.add(path);
              });
    }
    Optional<Lesson.Other> other = showing.comparison().map(packer::other);
    return new Belongings(
        packer.pack.withLesson(dressed(course.lesson(), other, drape, paths)),
        showing.withOverlays(overlays),
        packer.notices);
  }

  /** Onto a course that may have been edited meanwhile. */
  public Course onto(Course course) {
    Lesson has = carrier.lesson();
    Map<String, Pack.Asset> files = new HashMap<>(course.pack().files());
    files.putAll(carrier.files());
    Optional<Comparison> comparison = extras.comparison();
    var warnings = new HashMap<>(course.site().warnings());
    has.other()
        .ifPresent(
            other ->
                comparison.ifPresent(it -> warnings.putIfAbsent(other.terrain(), it.warnings())));
    return new Course(
        new Pack(
            dressed(course.lesson(), has.other(), has.drape(), has.overlays()),
            course.pack().keys(),
            files),
        new Site(
            course.site().terrain(),
            comparison.map(Comparison::fromOwn),
            comparison.filter(Comparison::otherIsEarlier).isPresent(),
            course.site().system(),
            warnings),
        course.landscape().withDrape(extras.drape()),
        extras);
  }

  private static Lesson dressed(
      Lesson it, Optional<Lesson.Other> other, Optional<String> drape, List<String> overlays) {
    return new Lesson(
        it.id(),
        it.title(),
        it.summary(),
        it.level(),
        it.minutes(),
        it.goals(),
        it.credits(),
        it.terrain(),
        other,
        drape,
        overlays,
        it.stops());
  }

  /** Gives each part its place in the pack: the one that it has, or else a new one. */
  private static final class Packer {
    private final Course course;
    private final Sites sites;
    private final List<String> notices = new ArrayList<>();
    private Pack pack;

    Packer(Course course, Sites sites) {
      this.course = course;
      this.sites = sites;
      this.pack = course.pack();
    }

    Optional<String> drape(Drape drape) {
      if (drape.file().equals(course.extras().drape().flatMap(Drape::file))) {
        return course.lesson().drape();
      }
      try {
        Attachment file = Attachment.drape(drape.file().orElseThrow(Packer::noFile));
        Lesson trial =
            dressed(course.lesson(), Optional.empty(), Optional.of(file.path()), List.of());
        sites.drape(file.into(pack).withLesson(trial), course.site(), Progress.NONE).stream()
            .flatMap(it -> it.warnings().stream())
            .filter(it -> !drape.warnings().contains(it))
            .forEach(notices::add);
        return keep(file);
      } catch (IOException e) {
        return leaveOut(drape.name(), e);
      }
    }

    Optional<String> overlay(PlacedOverlay overlay, Optional<Path> source) {
      int known = course.extras().overlays().indexOf(overlay);
      if (known >= 0) {
        return Optional.of(course.lesson().overlays().get(known));
      }
      try {
        Path path = source.orElseThrow(Packer::noFile);
        Attachment file = Attachment.overlay(path, course.landscape().hint());
        Lesson trial =
            dressed(course.lesson(), Optional.empty(), Optional.empty(), List.of(file.path()));
        sites.overlays(file.into(pack).withLesson(trial), course.site(), Progress.NONE);
        return keep(file);
      } catch (IOException e) {
        return leaveOut(overlay.name(), e);
      }
    }

    Lesson.Other other(Comparison comparison) {
      if (course.site().toOther().equals(Optional.of(comparison.fromOwn()))) {
        return new Lesson.Other(
            course.lesson().other().orElseThrow().terrain(), comparison.otherIsEarlier());
      }
      Embedded terrain = Embedded.of(comparison.other(), comparison.warnings());
      pack = new Attachment(terrain.ground().path(), terrain.files()).into(pack);
      return new Lesson.Other(terrain.ground(), comparison.otherIsEarlier());
    }

    private Optional<String> keep(Attachment file) {
      pack = file.into(pack);
      return Optional.of(file.path());
    }

    private Optional<String> leaveOut(String name, IOException why) {
      notices.add(name + " is not kept in the lesson. " + why.getMessage());
      return Optional.empty();
    }

    private static IOException noFile() {
      return new IOException("It did not come from a file on this computer.");
    }
  }
}
