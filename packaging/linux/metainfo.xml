<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@APP_ID@</id>
  <name>Snake</name>
  <summary>Steer a growing snake to the apples</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Play the classic game, Arcade with its twists, a daily game, thirty mazes or eighty puzzles.
      Draw your own mazes and puzzles, or play with up to four people or bots on one screen.
    </p>
    <p>It keeps scores and replays, and is made for computers as small as a Raspberry Pi.</p>
  </description>
  <launchable type="desktop-id">@NAME@.desktop</launchable>
  <url type="homepage">@HOMEPAGE@</url>
  <provides>
    <binary>@NAME@</binary>
    <mediatype>application/x-snake-replay</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
