package main

import (
	"strings"

	"snake/tools/rig"
)

func (b bench) maze(look string) {
	words := []string{b.snake, "--mute", "--speed", "30", "--look", look, "--renderer", "software"}
	costs := sideBySide(shortRun, inMaze(drawMaze(256, chequered), words), inMaze(drawMaze(20, empty), words))
	judgeRatio(look+", chequered 256x256", costs[0], "empty 20x20", costs[1], 2)
}

func inMaze(text string, words []string) starter {
	return func(t rig.T, d *rig.Desktop) player {
		file := writeFile(t, "maze.txt", []byte(text))
		return straight(append(words, "--maze", file)...)(t, d)
	}
}

// lane is the rows at the top that are open from side to side, for the snake to run along.
const lane = 8

func chequered(x, y, side int) bool {
	onEdge := x == 0 || x == side-1 || y == side-1
	return y == 0 || y > lane && (onEdge || (x+y)%2 == 0)
}

func empty(_, _, _ int) bool { return false }

func drawMaze(side int, isWall func(x, y, side int) bool) string {
	var text strings.Builder
	text.WriteString("apples: 99\n")
	for y := range side {
		for x := range side {
			switch {
			case x == 0 && y == lane/2:
				text.WriteByte('S')
			case isWall(x, y, side):
				text.WriteByte('#')
			default:
				text.WriteByte('.')
			}
		}
		text.WriteByte('\n')
	}
	return text.String()
}
