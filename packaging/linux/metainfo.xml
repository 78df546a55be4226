<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@APP_ID@</id>
  <name>Snake</name>
  <summary>Steer a growing snake to the apples</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      The classic game, with three more beside it: Walls, a run of mazes, and
      versus for up to four people or bots on one screen.
    </p>
    <p>It keeps scores and replays, and is light enough to fill the screen of a Raspberry Pi.</p>
  </description>
  <launchable type="desktop-id">@NAME@.desktop</launchable>
  <url type="homepage">@HOMEPAGE@</url>
  <provides>
    <binary>@NAME@</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
