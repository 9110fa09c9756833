<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.overlook</groupId>
    <artifactId>overlook-app</artifactId>
    <version>1.2.0</version>
  </parent>
  <artifactId>overlook-vrml</artifactId>
  <description>Reads VRML97 models, for students' own aircraft</description>
</project>
