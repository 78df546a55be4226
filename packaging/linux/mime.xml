<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-snake-replay">
    <comment>Snake replay</comment>
    <sub-class-of type="application/json"/>
    <icon name="@NAME@"/>
    <glob pattern="*.replay"/>
  </mime-type>
</mime-info>
