<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.overlook</groupId>
    <artifactId>overlook-app</artifactId>
    <version>1.2.0</version>
  </parent>
  <artifactId>overlook-lab</artifactId>
  <description>The two papers' experiments</description>

  <dependencies>
    <dependency>
      <groupId>org.overlook</groupId>
      <artifactId>overlook-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jfree</groupId>
      <artifactId>jfreechart</artifactId>
      <version>1.5.6</version>
    </dependency>
  </dependencies>
</project>
