#!/usr/bin/python3
"""Has GDAL write a small grid in many of the EPSG's systems, for SystemSweepTest.

Usage: sweep-systems.py FOLDER EVERY [CODE...]

It takes one in EVERY of the systems in use, two for each projection, and the CODEs.
Each is written as a GeoTIFF with its code, as a GeoTIFF that spells it out, and as an ASCII
grid with Esri's .prj. A line of output has the file, where GDAL puts its middle cell, and the
accuracy in metres of its datum's shifts there. Needs Debian's python3-gdal.
"""
import pathlib
import sqlite3
import sys

from osgeo import gdal, osr

SIDE = 3
UNSTATED_ACCURACY = 999
SHIFTS = """
    select coalesce(accuracy, ?) from coordinate_operation_view operation
    join usage on object_table_name = table_name and object_auth_name = operation.auth_name
        and object_code = operation.code
    join extent on extent.auth_name = extent_auth_name and extent.code = extent_code
    where operation.auth_name = 'EPSG' and not operation.deprecated and source_crs_code = ?
        and target_crs_code in (4326, 4258) and ? between south_lat and north_lat
        and (? between west_lon and east_lon or west_lon > east_lon)
"""
METHODS = """
    select min(crs.code), max(crs.code) from projected_crs crs
    join conversion on conversion.auth_name = conversion_auth_name and conversion.code = conversion_code
    where crs.auth_name = 'EPSG' and not crs.deprecated group by method_code
"""


def system(definition):
    found = osr.SpatialReference()
    found.SetFromUserInput(definition)
    found.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return found


def middle_of(own):
    """A place in its region, off the middle, where many mistakes would cancel."""
    area = own.GetAreaOfUse()
    width = (area.east_lon_degree - area.west_lon_degree) % 360 or 360
    longitude = (area.west_lon_degree + 0.4 * width + 180) % 360 - 180
    return 0.4 * area.south_lat_degree + 0.6 * area.north_lat_degree, longitude


def write(path, own, latitude, longitude):
    """Returns where GDAL reads the middle cell to be."""
    x, y, _ = osr.CoordinateTransformation(WGS84, own).TransformPoint(longitude, latitude)
    cell = 0.001 if own.IsGeographic() else 30 / own.GetLinearUnits()
    made = gdal.GetDriverByName("MEM").Create("", SIDE, SIDE, 1, gdal.GDT_Int16)
    made.SetGeoTransform((x - cell * SIDE / 2, cell, 0, y + cell * SIDE / 2, 0, -cell))
    made.SetSpatialRef(own)
    gdal.Translate(str(path), made).FlushCache()
    read = gdal.Open(str(path)).GetSpatialRef()
    longitude, latitude, _ = osr.CoordinateTransformation(read, WGS84).TransformPoint(x, y)
    return latitude, longitude


def sweep(folder, code, register):
    own = system(f"EPSG:{code}")
    latitude, longitude = middle_of(own)
    geographic = int(own.GetAuthorityCode("GEOGCS"))
    stated = register.execute(SHIFTS, (UNSTATED_ACCURACY, geographic, latitude, longitude))
    accuracy = max((row[0] for row in stated), default=0)
    base = system(f"EPSG:{geographic}")
    unshifted = osr.CoordinateTransformation(WGS84, base).TransformPoint(longitude, latitude)
    # Where GDAL knows no shift for an old datum, its place is a guess.
    if abs(base.GetSemiMajor() - WGS84.GetSemiMajor()) > 5 and (
            abs(unshifted[1] * base.GetAngularUnits() / WGS84.GetAngularUnits() - latitude) < 1e-8):
        return
    for name, flavour in ((f"{code}.tif", own), (f"{code}.asc", own),
                          (f"{code}-spelled.tif", system(own.ExportToProj4()))):
        at = write(folder / name, flavour, latitude, longitude)
        # Where GDAL cannot read back what it wrote, there is nothing to compare with.
        if abs(at[0] - latitude) + abs(at[1] - longitude) < 1e-5:
            print(name, latitude, longitude, accuracy, sep="\t")


def main(folder, every, *chosen):
    database = next(path for path in map(pathlib.Path, osr.GetPROJSearchPaths())
                    if (path / "proj.db").exists()) / "proj.db"
    register = sqlite3.connect(f"file:{database}?mode=ro", uri=True)
    codes = [int(row[0]) for row in register.execute(
        "select code from crs_view where auth_name = 'EPSG' and not deprecated"
        " and type in ('projected', 'geographic 2D') order by cast(code as integer)")]
    of_each_method = {int(code) for row in register.execute(METHODS) for code in row}
    for code in sorted({*codes[::int(every)], *of_each_method, *map(int, chosen)}):
        try:
            sweep(pathlib.Path(folder), code, register)
        except (RuntimeError, TypeError, AttributeError) as unwritable:
            print(f"GDAL cannot write EPSG:{code}: {unwritable}", file=sys.stderr)


gdal.UseExceptions()
osr.UseExceptions()
gdal.SetConfigOption("GDAL_PAM_ENABLED", "NO")
WGS84 = system("EPSG:4326")
main(*sys.argv[1:])
