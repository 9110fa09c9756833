"""The GDAL side of the analysis benchmark, on one grid held in memory as floats in metres.

It answers each line of its input with one line: the seconds taken, the processor's seconds, and a
figure of the result. Overlook's must agree with it, except for the hillshade, which is only timed.

open METRES PATH          loads a file whose unit of height is so many metres
hillshade, slope          the mean, over cells that have eight neighbours
contours INTERVAL         the total length
viewshed COLUMN ROW EYE   how many cells are seen
"""
import sys
import time

import numpy
from osgeo import gdal, ogr

gdal.UseExceptions()
VOID = -32767


def load(metres, path):
    grid = gdal.Translate("", path, format="MEM", outputType=gdal.GDT_Float32)
    values = grid.ReadAsArray()
    grid.GetRasterBand(1).WriteArray(numpy.where(values == VOID, VOID, values * metres))
    return grid


def process(mode):
    result = gdal.DEMProcessing("", grid, mode, format="MEM")

    def mean():
        values = result.ReadAsArray()
        return values[values != result.GetRasterBand(1).GetNoDataValue()].mean(dtype="f8")

    return mean


def contours(interval):
    source = ogr.GetDriverByName("Memory").CreateDataSource("")
    layer = source.CreateLayer("contours", geom_type=ogr.wkbLineString)
    layer.CreateField(ogr.FieldDefn("level", ogr.OFTReal))
    gdal.ContourGenerate(grid.GetRasterBand(1), interval, 0, [], 1, VOID, layer, -1, 0)
    return lambda: sum(line.GetGeometryRef().Length() for line in source.GetLayer(0))


def viewshed(column, row, eye):
    x, y = gdal.ApplyGeoTransform(grid.GetGeoTransform(), column + 0.5, row + 0.5)
    result = gdal.ViewshedGenerate(
        grid.GetRasterBand(1), "MEM", "", [], x, y, eye, 0, 1, 0, 0, -1, 0.85714, gdal.GVM_Edge, 0
    )
    return lambda: result.ReadAsArray()[grid.ReadAsArray() != VOID].sum()


TASKS = {
    "hillshade": lambda: process("hillshade"),
    "slope": lambda: process("slope"),
    "contours": contours,
    "viewshed": viewshed,
}

for request in sys.stdin:
    verb, _, rest = request.rstrip("\n").partition(" ")
    if verb == "open":
        unit, file = rest.split(" ", 1)
        grid = load(float(unit), file)
        print("opened", flush=True)
    else:
        start, used = time.perf_counter(), time.process_time()
        figure = TASKS[verb](*map(float, rest.split()))
        print(time.perf_counter() - start, time.process_time() - used, figure(), flush=True)
