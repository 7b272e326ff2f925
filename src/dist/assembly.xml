<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0"
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>dist</id>
  <formats>
    <format>dir</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>

  <files>
    <file>
      <source>${project.build.directory}/millrace-bundled.jar</source>
      <destName>millrace.jar</destName>
    </file>
    <file>
      <source>src/dist/libexec/jvm.options</source>
      <outputDirectory>libexec</outputDirectory>
    </file>
  </files>

  <fileSets>
    <fileSet>
      <directory>src/dist</directory>
      <outputDirectory/>
      <includes>
        <include>bin/millrace</include>
        <include>libexec/class-archive</include>
      </includes>
      <fileMode>0755</fileMode>
    </fileSet>
    <fileSet>
      <directory>${project.basedir}</directory>
      <outputDirectory/>
      <includes>
        <include>*.md</include>
        <include>docs/**</include>
      </includes>
    </fileSet>
  </fileSets>

  <dependencySets>
    <!-- What a Flink distribution has in its lib/, so that the session cluster can run from it too. -->
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <useTransitiveFiltering>true</useTransitiveFiltering>
      <excludes>
        <exclude>org.apache.hadoop:*</exclude>
        <exclude>commons-lang:commons-lang</exclude>
        <exclude>org.slf4j:jcl-over-slf4j</exclude>
        <exclude>software.amazon.awssdk:*</exclude>
        <exclude>com.github.luben:zstd-jni</exclude>
        <exclude>com.google.re2j:re2j</exclude>
        <exclude>info.picocli:picocli</exclude>
        <exclude>org.apache.flink:flink-hadoop-compatibility</exclude>
        <exclude>org.tukaani:xz</exclude>
      </excludes>
    </dependencySet>
    <!-- The launcher adds these only to the calls that may need them. -->
    <dependencySet>
      <outputDirectory>lib/hadoop</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <useTransitiveFiltering>true</useTransitiveFiltering>
      <includes>
        <include>org.apache.hadoop:*</include>
        <include>com.google.re2j:re2j</include>
        <include>commons-codec:commons-codec</include>
        <include>commons-lang:commons-lang</include>
        <include>org.slf4j:jcl-over-slf4j</include>
        <include>software.amazon.awssdk:*</include>
      </includes>
    </dependencySet>
  </dependencySets>
</assembly>
