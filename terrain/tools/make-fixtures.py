#!/usr/bin/python3
"""Has GDAL write a corner of the Jacksboro Fault terrain in many encodings and coordinate
systems, and records what GDAL reads back, for GdalFixturesTest and as seeds for the fuzzers.

Needs Debian's python3-gdal and python-matplotlib-data. Run it from the root of the project.
"""
import pathlib
import shutil

import numpy
from osgeo import gdal, osr

SOURCE = "/usr/share/matplotlib/mpl-data/sample_data/jacksboro_fault_dem.npz"
FOLDER = pathlib.Path("terrain/src/test/resources/gdal")
COLUMNS, ROWS = 21, 18
PROBE_COLUMN, PROBE_ROW = 15, 4
TILES = "-co TILED=YES -co BLOCKXSIZE=16 -co BLOCKYSIZE=16"

ENCODINGS = {
    "int16-strips.tif": "-ot Int16 -co BLOCKYSIZE=5",
    "int16-lzw-2-big-endian.tif": "-ot Int16 -co COMPRESS=LZW -co PREDICTOR=2 -co ENDIANNESS=BIG",
    "int32-zstd-2-tiles.tif": f"-ot Int32 -co COMPRESS=ZSTD -co PREDICTOR=2 {TILES}",
    "uint16-packbits.tif": "-ot UInt16 -co COMPRESS=PACKBITS",
    "float32-lzw-3-bigtiff.tif": f"-co COMPRESS=LZW -co PREDICTOR=3 -co BIGTIFF=YES {TILES}",
    "float32-deflate-2.tif": "-co COMPRESS=DEFLATE -co PREDICTOR=2",
    "float64-zstd-3.tif": "-ot Float64 -co COMPRESS=ZSTD -co PREDICTOR=3",
    "two-bands-by-pixel.tif": "-b 1 -b 1 -co COMPRESS=LZW -co PREDICTOR=3",
    "two-bands-by-plane.tif": "-b 1 -b 1 -co INTERLEAVE=BAND -co COMPRESS=DEFLATE",
    "scaled.tif": "-ot Int16 -a_scale 0.1 -a_offset 100",
    "pixel-is-point.tif": "-ot Int16 -mo AREA_OR_POINT=Point",
    "int16.bil": "-of EHdr -ot Int16",
    "float32.bil": "-of EHdr",
    "classic.nc": "-ot Int16",
    "netcdf-4.nc": "-co FORMAT=NC4 -co COMPRESS=DEFLATE",
}

# Name: system, latitude, longitude. Each is written as GeoTIFF keys and as Esri's WKT.
SYSTEMS = {
    "geographic-south": ("EPSG:4326", -33, 151),
    "nad27-kansas": ("EPSG:4267", 39, -100),
    "nad27-utm-alaska": ("EPSG:26706", 61, -147),
    "old-hawaiian": ("EPSG:4135", 21.4, -158),
    "utm-south": ("EPSG:32719", -33, -70),
    "utm-date-line": ("EPSG:32601", 52, 179.998),
    "state-plane-feet": ("EPSG:2927", 46, -122),
    "state-plane-oblique": ("EPSG:26931", 57, -134),
    "albers": ("EPSG:5070", 40, -120),
    "web-mercator-south": ("EPSG:3857", -45, 170),
    "british-grid": ("EPSG:27700", 54, -3),
    "dutch-grid": ("EPSG:28992", 52, 5),
    "paris-meridian": ("EPSG:27572", 45, 3),
    "northing-first": ("EPSG:2193", -43, 170),
    "antarctic": ("EPSG:3031", -78, 160),
    "own-albers-south": ("+proj=aea +lat_1=-18 +lat_2=-36 +lon_0=132 +datum=WGS84", -25, 131),
    "own-lambert-feet": (
        "+proj=lcc +lat_1=33 +lat_2=45 +lon_0=-96 +x_0=50000 +datum=NAD27 +units=us-ft", 40, -100),
    "own-sphere": ("+proj=laea +lat_0=45 +lon_0=-100 +R=6370997", 40, -100),
    "own-polar": ("+proj=stere +lat_0=90 +lat_ts=71 +lon_0=-39 +datum=WGS84", 70, -45),
}


def system(definition):
    found = osr.SpatialReference()
    found.SetFromUserInput(definition)
    found.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return found


def grid(definition, latitude, longitude, steps=(1, 0, 0, -1)):
    heights = numpy.load(SOURCE)["elevation"][:ROWS, :COLUMNS].astype("f4")
    heights[8:10, 3:6] = -9999
    own = system(definition)
    x, y, _ = osr.CoordinateTransformation(system("EPSG:4326"), own).TransformPoint(
        longitude, latitude)
    a, b, c, d = (step * (1 / 1200 if own.IsGeographic() else 30) for step in steps)
    made = gdal.GetDriverByName("MEM").Create("", COLUMNS, ROWS, 1, gdal.GDT_Float32)
    made.SetGeoTransform((x, a, b, y, c, d))
    made.SetSpatialRef(own)
    made.GetRasterBand(1).WriteArray(heights)
    made.GetRasterBand(1).SetNoDataValue(-9999)
    return made


def write(name, source, options):
    """Returns the file's row of the table. Heights are in the file's own unit."""
    gdal.Translate(str(FOLDER / name), source, options=options).FlushCache()
    written = gdal.Open(str(FOLDER / name))
    band = written.GetRasterBand(1)
    heights = band.ReadAsArray().astype("f8") * (band.GetScale() or 1) + (band.GetOffset() or 0)
    valid = heights[band.GetMaskBand().ReadAsArray() > 0]
    x, y = gdal.ApplyGeoTransform(written.GetGeoTransform(), PROBE_COLUMN + 0.5, PROBE_ROW + 0.5)
    to_wgs84 = osr.CoordinateTransformation(source.GetSpatialRef(), system("EPSG:4326"))
    longitude, latitude, _ = to_wgs84.TransformPoint(x, y)
    return (f"{name}\t{valid.size}\t{valid.mean():.3f}\t{latitude:.7f}\t{longitude:.7f}"
            f"\t{heights[PROBE_ROW, PROBE_COLUMN]:.3f}\n")


def main():
    gdal.UseExceptions()
    gdal.SetConfigOption("GDAL_PAM_ENABLED", "NO")
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir(parents=True)
    utm = ("EPSG:26916", 36.7, -84.4)
    small = "-ot Int16 -co COMPRESS=DEFLATE -co PREDICTOR=2"
    table = ["file\tvalid_cells\tmean\tprobe_lat\tprobe_lon\tprobe_height\n"]
    table += [write(name, grid(*utm), options) for name, options in ENCODINGS.items()]
    table.append(write("south-up.tif", grid(*utm, steps=(1, 0, 0, 1)), small))
    table.append(write("turned.tif", grid(*utm, steps=(0.8, 0.6, 0.6, -0.8)), small))
    table.append(write("ascii.asc", grid(*utm), "-of AAIGrid -ot Int16"))
    table.append(write("usgs.dem", grid("EPSG:4267", 36.7, -84.4), "-of USGSDEM -ot Int16"))
    gdal.Translate(str(FOLDER / "grey.png"), grid(*utm), options="-ot UInt16 -a_nodata 0").FlushCache()
    for name, place in SYSTEMS.items():
        table.append(write(f"{name}.tif", grid(*place), small))
        table.append(write(f"{name}-esri.tif", grid(*place), f"{small} -co GEOTIFF_KEYS_FLAVOR=ESRI_PE"))
    (FOLDER / "expected.tsv").write_text("".join(table))


main()
