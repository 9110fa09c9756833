package org.overlook.lesson.kml;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.overlook.terrain.overlay.read.HtmlToText;
import org.overlook.terrain.overlay.xml.Kml;
import org.overlook.terrain.overlay.xml.KmlDocument;
import org.overlook.terrain.overlay.xml.XmlElement;

/** Walks the folders of KML documents for the placemarks that a class would see. */
final class KmlFeatures {
  /** A folder's own text, and the placemarks in it at any depth. */
  record Folder(String name, String text, List<Placemark> placemarks) {}

  private final KmlViews views;
  private final KmlOmissions omissions;
  private final PackedPhotos photos;
  private final Set<String> openedByTours;
  private final Optional<XmlElement> summarised;
  private final List<Placemark> placemarks = new ArrayList<>();
  private final List<Folder> folders = new ArrayList<>();

  /**
   * @param openedByTours ids of placemarks that a tour shows, even if they start hidden
   * @param summarised a folder whose text is kept elsewhere
   */
  KmlFeatures(
      KmlViews views,
      PackedPhotos photos,
      Set<String> openedByTours,
      Optional<XmlElement> summarised) {
    this.views = views;
    this.omissions = views.omissions();
    this.photos = photos;
    this.openedByTours = openedByTours;
    this.summarised = summarised;
  }

  List<Placemark> placemarks() {
    return placemarks;
  }

  /** The folders that have text, each after the folders inside it. */
  List<Folder> folders() {
    return folders;
  }

  void read(KmlDocument document) {
    gather(document.root(), true, new KmlDescriptions(document, photos, omissions));
  }

  private void gather(XmlElement folder, boolean visible, KmlDescriptions descriptions) {
    for (XmlElement child : folder.children()) {
      String name = child.textOf("name");
      boolean shows = visible && Kml.isVisible(child);
      switch (child.name()) {
        case "Document", "Folder" -> folder(child, shows, descriptions);
        case "Placemark", "PhotoOverlay" -> {
          if (!shows && !openedByTours.contains(child.attribute("id"))) {
            omissions.add("Left out, hidden placemarks", name);
          } else if (!child.descendants("Model").isEmpty()) {
            omissions.add("Left out, 3D models", name);
          } else {
            Placemark.read(child, folder, views, descriptions).ifPresent(placemarks::add);
          }
        }
        case "GroundOverlay" ->
            omissions.add("Left out, ground overlays, which you can add as the drape", name);
        case "ScreenOverlay" -> omissions.add("Left out, screen overlays", name);
        case "NetworkLink" -> omissions.add("Left out, network links", name);
        default -> {}
      }
    }
  }

  private void folder(XmlElement folder, boolean visible, KmlDescriptions descriptions) {
    int before = placemarks.size();
    gather(folder, visible, descriptions);
    String name = HtmlToText.plain(folder.textOf("name")).replace('\n', ' ');
    String text = summarised.equals(Optional.of(folder)) ? "" : descriptions.of(folder);
    if (!text.isEmpty() && !visible) {
      omissions.add("Left out, the text of hidden folders", name);
    } else if (!text.isEmpty()) {
      folders.add(
          new Folder(name, text, List.copyOf(placemarks.subList(before, placemarks.size()))));
    }
  }
}
