<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.overlook</groupId>
    <artifactId>overlook-app</artifactId>
    <version>1.2.0</version>
  </parent>
  <artifactId>overlook-web</artifactId>
  <description>The student's page, and the gateway that seats browsers in a class</description>

  <dependencies>
    <dependency>
      <groupId>org.overlook</groupId>
      <artifactId>overlook-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.netty</groupId>
      <artifactId>netty-codec-http</artifactId>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Takes only the files that the page loads out of its libraries' WebJars. PageFiles serves them,
           index.html names their versions, and so do package.json, enclosed.txt and packaging/licences/index.txt. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.outputDirectory}</outputDirectory>
              <artifactItems>
                <artifactItem>
                  <groupId>org.webjars.npm</groupId>
                  <artifactId>three</artifactId>
                  <version>0.181.1</version>
                  <includes>**/build/three.module.min.js,**/build/three.core.min.js</includes>
                </artifactItem>
                <artifactItem>
                  <groupId>org.webjars.npm</groupId>
                  <artifactId>preact</artifactId>
                  <version>10.28.0</version>
                  <includes>**/dist/preact.module.js,**/dist/hooks.module.js</includes>
                </artifactItem>
                <artifactItem>
                  <groupId>org.webjars.npm</groupId>
                  <artifactId>tweetnacl</artifactId>
                  <version>0.14.5</version>
                  <includes>**/nacl-fast.min.js</includes>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
