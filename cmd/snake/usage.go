package main

const usage = `Usage: snake [options] [FILE]

FILE is a replay to watch, or a maze to play.

Window
  --size WxH        inside size in points (default 700x700)
  --fullscreen      fill the screen (--fullscreen=false for a window)
  --scale F         pixels in a point, 0.5 to 8 (default: the screen's)
  --renderer NAME   auto, gpu or software (default auto)
  --look NAME       garden, blocks, or auto: blocks for Classic and Walls
  --motion=false    no gliding or effects
  --language CODE   such as en, de or pt_BR (default auto: the system's)

Game
  --mode NAME       classic (the default), arcade, walls, maze, versus or feast
  --maze FILE       play a maze of your own
  --edit FILE       draw a maze, new or not
  --demo            watch a bot fill the board
  --replay FILE     watch a recorded game
  --speed N         steps a second, 2 to 30 (default 6)
  --turn-based      one step for each direction pressed, in games for one
  --seed N          the same seed and moves give the same apples
  --mute            start without sound

Arcade (each defaults to the last choice in the menu)
  --board NAME      small, medium or large
  --apples N        1, 3 or 5 at once
  --twists A,B      none, or any of wrap, peaceful, mirror, flip, warp, keys,
                    poison, rubble, moult and drift

Challenges
  --daily           play today's game, the same for everyone
  --challenge CODE  play the game of a code, or of a date such as 2026-12-25

Versus and Feast
  --seats A,B       two to four of arrows, wasd, ijkl, keypad, pad1 to pad4,
                    and the bots easy, medium and hard
  --arena NAME      square, meadow, pillars or burrows

Other
  --verify FILE     print a replay's result, or how a bot fares in a maze
  --diagnose        print versions, drivers, pads and file paths, and exit
  --version         print the version, and exit
  --help            print this, and exit
`
