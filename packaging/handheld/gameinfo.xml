<?xml version="1.0" encoding="utf-8"?>
<gameList>
  <game>
    <path>./Snake.sh</path>
    <name>Snake</name>
    <desc>Steer a growing snake to the apples. Play the classic game, mazes, puzzles, a daily game, or against bots.</desc>
    <genre>Arcade</genre>
    <players>1-4</players>
    <image>./snake/screenshot.png</image>
  </game>
</gameList>
