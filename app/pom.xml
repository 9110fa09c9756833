<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.overlook</groupId>
    <artifactId>overlook-parent</artifactId>
    <version>1.2.0</version>
  </parent>
  <artifactId>overlook-app</artifactId>
  <packaging>pom</packaging>
  <description>The program</description>

  <modules>
    <module>vrml</module>
    <module>core</module>
    <module>lab</module>
    <module>web</module>
    <module>desktop</module>
    <module>launcher</module>
  </modules>

  <properties>
    <!-- Many of these tests wait on sockets and processes, so two run at once. -->
    <forkCount>2</forkCount>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifest>
              <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
            </manifest>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
