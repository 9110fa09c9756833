<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.overlook</groupId>
    <artifactId>overlook-app</artifactId>
    <version>1.2.0</version>
  </parent>
  <artifactId>overlook-core</artifactId>
  <description>Sessions, and all that they are made of. It has no JavaFX on its class path.</description>

  <dependencies>
    <dependency>
      <groupId>org.overlook</groupId>
      <artifactId>overlook-terrain</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.overlook</groupId>
      <artifactId>overlook-network</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.overlook</groupId>
      <artifactId>overlook-lesson-packs</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.overlook</groupId>
      <artifactId>overlook-vrml</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-annotations</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.jaredmdobson</groupId>
      <artifactId>concentus</artifactId>
      <version>1.0.2</version>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
    </dependency>
    <dependency>
      <groupId>com.code-intelligence</groupId>
      <artifactId>jazzer</artifactId>
      <version>0.30.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
