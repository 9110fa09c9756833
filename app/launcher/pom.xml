<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.overlook</groupId>
    <artifactId>overlook-app</artifactId>
    <version>1.2.0</version>
  </parent>
  <artifactId>overlook-launcher</artifactId>
  <description>The commands, and the build that the overlook script runs</description>

  <dependencies>
    <dependency>
      <groupId>org.overlook</groupId>
      <artifactId>overlook-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.overlook</groupId>
      <artifactId>overlook-web</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.overlook</groupId>
      <artifactId>overlook-lab</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.overlook</groupId>
      <artifactId>overlook-desktop</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>net.java.dev.jna</groupId>
      <artifactId>jna</artifactId>
      <version>5.18.1</version>
    </dependency>
  </dependencies>

  <build>
    <finalName>overlook</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- The launcher takes this jar's date as the date of the whole build. -->
          <forceCreation>true</forceCreation>
        </configuration>
      </plugin>
      <!-- JavaFX goes on the module path. The rest stays on the class path: GeoTools is no module. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <configuration>
          <includeScope>runtime</includeScope>
          <stripVersion>true</stripVersion>
          <overWriteReleases>true</overWriteReleases>
        </configuration>
        <executions>
          <execution>
            <id>javafx</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeGroupIds>org.openjfx</includeGroupIds>
              <outputDirectory>${project.build.directory}/javafx</outputDirectory>
            </configuration>
          </execution>
          <execution>
            <id>libraries</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <excludeGroupIds>org.openjfx</excludeGroupIds>
              <outputDirectory>${project.build.directory}/lib</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- The class-data archive. A JVM that cannot make or use one only starts more slowly. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.5.0</version>
        <executions>
          <execution>
            <id>class-data</id>
            <phase>package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <environmentVariables>
                <OVERLOOK_OFFLINE>1</OVERLOOK_OFFLINE>
              </environmentVariables>
              <outputFile>${project.build.directory}/warm-up.log</outputFile>
              <successCodes>0,1,134</successCodes>
              <arguments>
                <argument>@jvm.options</argument>
                <argument>-XX:TieredStopAtLevel=1</argument>
                <argument>-XX:ArchiveClassesAtExit=${project.build.directory}/overlook.jsa</argument>
                <argument>--module-path=${project.build.directory}/javafx</argument>
                <argument>--class-path</argument>
                <argument>${project.build.directory}/overlook.jar${path.separator}${project.build.directory}/lib/*</argument>
                <argument>org.overlook.launcher.ClassDataWarmUp</argument>
                <argument>target</argument>
                <argument>target/lib</argument>
                <argument>target/javafx</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Rewrites the list of libraries and their licences from the poms. packaging/build turns it on. -->
    <profile>
      <id>libraries</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>license-maven-plugin</artifactId>
            <version>2.7.1</version>
            <executions>
              <execution>
                <goals>
                  <goal>add-third-party</goal>
                </goals>
                <configuration>
                  <force>true</force>
                  <excludedScopes>test,provided</excludedScopes>
                  <excludedGroups>org\.overlook</excludedGroups>
                  <failOnMissing>true</failOnMissing>
                  <overrideFile>${maven.multiModuleProjectDirectory}/packaging/licences.properties</overrideFile>
                  <!-- One spelling for each licence. Concentus's pom calls its BSD licence "LICENSE". -->
                  <licenseMerges>
                    <licenseMerge>Apache 2.0|Apache-2.0|Apache License 2.0|Apache License, Version 2.0|The Apache License, Version 2.0|The Apache Software License, Version 2.0|The Apache Software License, version 2.0</licenseMerge>
                    <licenseMerge>BSD 3-Clause|The 3-Clause BSD License|LICENSE</licenseMerge>
                    <licenseMerge>MIT|MIT License|The MIT License|The MIT License(MIT)</licenseMerge>
                    <licenseMerge>EDL 1.0|Eclipse Distribution License - v 1.0</licenseMerge>
                    <licenseMerge>GPL 2.0 with the Classpath Exception|GPLv2+CE</licenseMerge>
                  </licenseMerges>
                  <fileTemplate>${maven.multiModuleProjectDirectory}/packaging/libraries.ftl</fileTemplate>
                  <outputDirectory>${project.parent.basedir}/desktop/src/main/resources/org/overlook/desktop/about</outputDirectory>
                  <thirdPartyFilename>libraries.txt</thirdPartyFilename>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
