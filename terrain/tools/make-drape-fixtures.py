#!/usr/bin/python3
"""Has GDAL write one scene in many encodings and coordinate systems, for DrapeBuilderTest.

Around 46.2 N 122.2 W, the scene is red to the north-west, green to the north-east, blue to the
south-west and yellow to the south-east. Pictures named hole-* have nothing in the south-east.
Needs Debian's python3-gdal. Run it from the root of the project.
"""
import pathlib
import shutil

import numpy
from osgeo import gdal

FOLDER = pathlib.Path("terrain/src/test/resources/drapes")
SIDE = 48
COLOURS = [(200, 0, 40), (30, 160, 60), (20, 60, 220), (240, 220, 50)]
QUARTERS = numpy.kron([[0, 1], [2, 3]], numpy.ones((SIDE // 2, SIDE // 2), int))
RED, GREEN, BLUE = numpy.array(COLOURS)[QUARTERS].transpose(2, 0, 1)
KEPT = QUARTERS != 3
DEFLATE = "-co COMPRESS=DEFLATE"
TILES = "-co TILED=YES -co BLOCKXSIZE=16 -co BLOCKYSIZE=16"


def scene(*bands, kind=gdal.GDT_Byte):
    picture = gdal.GetDriverByName("MEM").Create("", SIDE, SIDE, len(bands), kind)
    picture.SetGeoTransform((-122.224, 0.001, 0, 46.224, 0, -0.001))
    picture.SetProjection("EPSG:4326")
    for number, band in enumerate(bands, 1):
        picture.GetRasterBand(number).WriteArray(band)
    return picture


def paletted():
    picture = scene(QUARTERS)
    table = gdal.ColorTable()
    for index, colour in enumerate(COLOURS):
        table.SetColorEntry(index, colour)
    picture.GetRasterBand(1).SetColorTable(table)
    return picture


def warped(system):
    return gdal.Warp("", scene(RED, GREEN, BLUE), format="MEM", dstSRS=system, width=SIDE, height=SIDE)


def save(name, picture, options=DEFLATE):
    gdal.Translate(str(FOLDER / name), picture, options=options)


gdal.UseExceptions()
shutil.rmtree(FOLDER, ignore_errors=True)
FOLDER.mkdir(parents=True)
rgb = scene(RED, GREEN, BLUE)
RGB = f"{DEFLATE} -co PHOTOMETRIC=RGB"
WIDE = "-ot UInt16 -scale 0 255 0 65535"

save("rgb-lzw.tif", rgb, "-co COMPRESS=LZW -co PREDICTOR=2")
save("rgb-planes.tif", rgb, f"{DEFLATE} -co INTERLEAVE=BAND -co ENDIANNESS=BIG")
save("rgb-zstd-bigtiff.tif", rgb, f"-co COMPRESS=ZSTD -co BIGTIFF=YES {TILES}")
save("rgb-jpeg.tif", rgb, f"-co COMPRESS=JPEG -co PHOTOMETRIC=YCBCR -co JPEG_QUALITY=95 {TILES}")
save("rgb-jpeg-plain.tif", rgb, "-co COMPRESS=JPEG -co JPEG_QUALITY=95")
save("rgb-16.tif", rgb, f"{WIDE} {RGB} -co PREDICTOR=2")
save("rgb-16-lzw.tif", rgb, f"{WIDE} -co PHOTOMETRIC=RGB -co COMPRESS=LZW -co PREDICTOR=2")
save("rgb-16-unlabelled.tif", rgb, f"{WIDE} {DEFLATE}")
save("rgb-infrared.tif", scene(RED, GREEN, BLUE, QUARTERS), f"{RGB} -co ALPHA=UNSPECIFIED")
save("rgb-south-up.tif", scene(RED[::-1], GREEN[::-1], BLUE[::-1]), f"{DEFLATE} -a_ullr -122.224 46.176 -122.176 46.224")
save("rgb-past-180.tif", rgb, f"{DEFLATE} -a_ullr 237.776 46.224 237.824 46.176")
save("rgb-nad27-utm.tif", warped("EPSG:26710"))
save("rgb-state-plane-feet.tif", warped("EPSG:2286"))
save("rgb-albers.tif", warped("EPSG:5070"))
save("rgb-palette.tif", paletted())
save("rgb-palette-4.tif", paletted(), "-co NBITS=4 -co COMPRESS=PACKBITS")
save("rgb-aux.png", warped("EPSG:2286"), "")
save("hole-alpha.tif", scene(RED, GREEN, BLUE, KEPT * 255), f"{RGB} -co ALPHA=YES")
save("hole-alpha-16.tif", scene(RED, GREEN, BLUE, KEPT * 255), f"{WIDE} {RGB} -co ALPHA=YES")
save("hole-nodata.tif", scene(RED * KEPT, GREEN * KEPT, BLUE * KEPT), f"{DEFLATE} -a_nodata 0")
save("hole-palette.tif", paletted(), f"{DEFLATE} -a_nodata 3")
save("grey.tif", scene(RED))
save("grey-16.tif", scene(RED), f"{WIDE} {DEFLATE}")
save("grey-alpha.tif", scene(RED, KEPT * 255), f"{DEFLATE} -co ALPHA=YES")
save("grey-reflectance.tif", scene(1000 + 10 * RED, kind=gdal.GDT_Int16))
save("grey-1-bit.tif", scene(QUARTERS == 0), "-co NBITS=1 -co COMPRESS=CCITTFAX4")

gdal.SetConfigOption("GDAL_PAM_ENABLED", "NO")
save("rgb-degrees.jpg", rgb, "-co WORLDFILE=YES -co QUALITY=95")
save("rgb-utm.png", warped("EPSG:26910"), "-co WORLDFILE=YES")
save("rgb-mercator.png", warped("EPSG:3857"), "-co WORLDFILE=YES")
save("rgb-prj.png", warped("EPSG:2286"), "-co WORLDFILE=YES")
(FOLDER / "rgb-prj.prj").write_text(warped("EPSG:2286").GetSpatialRef().ExportToWkt(["FORMAT=WKT1_ESRI"]))
save("hole-alpha-png.png", scene(RED, GREEN, BLUE, KEPT * 255), "-co WORLDFILE=YES")
save("grey-png.png", scene(RED), "-co WORLDFILE=YES")
