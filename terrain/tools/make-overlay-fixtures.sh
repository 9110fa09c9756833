#!/usr/bin/env bash
# Has GDAL write the overlays that GisFormatsTest reads. Run it from the terrain folder.
set -euo pipefail
out=$PWD/src/test/resources/overlays
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$out"
cd "$work"

cat >units.geojson <<'JSON'
{"type": "FeatureCollection", "features": [
{"type": "Feature", "properties": {"UNIT_NAME": "Coulée", "age": 12.5, "mapped": "2020-05-18", "color": "#ff8800"},
 "geometry": {"type": "MultiPolygon", "coordinates": [
  [[[-122.2, 46.2], [-122.2, 46.21], [-122.19, 46.21], [-122.19, 46.2], [-122.2, 46.2]],
   [[-122.197, 46.203], [-122.193, 46.203], [-122.193, 46.207], [-122.197, 46.203]]],
  [[[-122.18, 46.2], [-122.18, 46.21], [-122.17, 46.2], [-122.18, 46.2]]]]}}]}
JSON
printf 'WKT,name\n"LINESTRING ZM (-122.2 46.2 5 1,-122.19 46.21 6 2)",Fault\n' >faults.csv
printf 'WKT,name\n"POINT Z (-122.2 46.2 5)",Vent\n,Unplaced\n' >vents.csv
printf 'WKT,name\n"MULTIPOINT (-122.2 46.2,-122.19 46.21)",Springs\n' >springs.csv
printf 'WKT,name\n"COMPOUNDCURVE (CIRCULARSTRING (-122.2 46.2,-122.19 46.21,-122.18 46.2),(-122.18 46.2,-122.17 46.2))",Arc\n' >arcs.csv

# pack NAME FILE OPTION...: converts the units, and zips what comes of it.
pack() {
  mkdir "$1"
  ogr2ogr "${@:3}" "$1/$2" units.geojson
  rm -f "$out/$1.zip"
  zip -qjX "$out/$1.zip" "$1"/*
}
pack units-shapefile units.shp
pack units-shapefile-utm units.shp -t_srs EPSG:26910 -lco ENCODING=UTF-8
pack units-shapefile-feet units.shp -t_srs EPSG:2927 -lco ENCODING=CP850
pack units-geopackage units.gpkg
pack units-geopackage-surface units.gpkg -nlt MULTISURFACE -dim XYZ
pack units-geopackage-albers units.gpkg -t_srs '+proj=aea +lat_1=45 +lat_2=48 +lon_0=-121 +datum=WGS84'
pack units-geojson-utm units.geojson -t_srs EPSG:32610
pack units-geojson-mercator units.geojson -t_srs EPSG:3857
pack units-wkt-feet units.csv -t_srs EPSG:2927 -lco GEOMETRY=AS_WKT -lco CREATE_CSVT=YES

mkdir layers
for layer in faults springs vents; do
  ogr2ogr -a_srs EPSG:4326 -oo KEEP_GEOM_COLUMNS=NO "layers/$layer.shp" "$layer.csv"
done
for layer in faults springs vents arcs; do
  ogr2ogr -a_srs EPSG:4326 -oo KEEP_GEOM_COLUMNS=NO -append layers.gpkg "$layer.csv"
done
rm -f "$out"/layers-*.zip
zip -qrX "$out/layers-shapefile.zip" layers
zip -qX "$out/layers-geopackage.zip" layers.gpkg
