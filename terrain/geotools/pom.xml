<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.overlook</groupId>
    <artifactId>overlook-parent</artifactId>
    <version>1.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>geotools-subset</artifactId>
  <description>The parts of GeoTools that Overlook uses: coordinate systems, and the TIFF decoder</description>

  <build>
    <plugins>
      <!-- org.geotools is not on Maven Central, so this takes GeoTools 33.1 out of Apache Sedona's bundle.
           The bundle also holds Sun's Java Advanced Imaging (javax/media, com/sun/media/jai), which must stay out:
           it may be passed on only complete and unmodified, and by someone who indemnifies Sun.
           Each library that is included here needs a line in enclosed.txt and in packaging/licences/index.txt. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.datasyslab</groupId>
                  <artifactId>geotools-wrapper</artifactId>
                  <version>1.8.1-33.1</version>
                </artifactItem>
              </artifactItems>
              <outputDirectory>${project.build.outputDirectory}</outputDirectory>
              <includes>
                org/geotools/api/**, org/geotools/measure/**, org/geotools/metadata/**, org/geotools/parameter/**,
                org/geotools/referencing/**, org/geotools/util/**, org/geotools/geometry/*.class, org/geotools/geometry/util/**,
                org/geotools/coverage/grid/io/imageio/geotiff/**,
                META-INF/services/org.geotools.*referencing.*,
                it/geosolutions/imageio/**, it/geosolutions/imageioimpl/plugins/tiff/**, com/sun/media/imageioimpl/common/**,
                META-INF/services/it.geosolutions.*,
                au/com/objectix/**,
                org/ejml/**, pabeles/**,
                org/hsqldb/**, META-INF/h*_lic.txt, META-INF/services/java.sql.Driver,
                javax/measure/**, si/uom/**, systems/uom/**, tech/units/**, tech/uom/**, jakarta/inject/**,
                META-INF/services/javax.measure.*, META-INF/services/tech.units.*,
                javax/xml/bind/**, javax/activation/**, com/sun/xml/bind/**, com/sun/xml/txw2/**, com/sun/istack/**,
                META-INF/services/javax.xml.bind.*,
                org/slf4j/**
              </includes>
              <excludes>it/geosolutions/imageio/utilities/**, it/geosolutions/imageio/plugins/arcgrid/**</excludes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
