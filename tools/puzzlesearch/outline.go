package main

import (
	"fmt"
	"os"
	"strings"

	"snake/internal/modes/maze"
	"snake/internal/world"
)

// loadOutlines reads a file of drawings with blank lines between them. Each has
// its name on the line above it.
func loadOutlines(path string) (outlines []maze.Draft, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	text := strings.TrimSpace(strings.ReplaceAll(string(data), "\r\n", "\n"))
	for block := range strings.SplitSeq(text, "\n\n") {
		name, drawing, _ := strings.Cut(strings.TrimSpace(block), "\n")
		outline, faults, err := maze.ReadDraft([]byte(drawing+"\nversion: 2\ngame: puzzle"), name)
		if len(faults) > 0 {
			err = faults[0]
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %s: %w", path, name, err)
		}
		outlines = append(outlines, outline)
	}
	return outlines, nil
}

// twinOf gives the cell that matches another in the outline's symmetry: from left
// to right, from top to bottom, or else by a half turn.
func twinOf(outline maze.Draft, c world.Cell) world.Cell {
	across := func(c world.Cell) world.Cell { return world.Cell{X: outline.Columns - 1 - c.X, Y: c.Y} }
	down := func(c world.Cell) world.Cell { return world.Cell{X: c.X, Y: outline.Rows - 1 - c.Y} }
	switch {
	case wallsMatch(outline, across):
		return across(c)
	case wallsMatch(outline, down):
		return down(c)
	}
	return across(down(c))
}

func wallsMatch(outline maze.Draft, mirror func(world.Cell) world.Cell) bool {
	for _, wall := range outline.Find(maze.Wall) {
		if outline.At(mirror(wall)) != maze.Wall {
			return false
		}
	}
	return true
}

// countCorners counts the corners of the walls. Two walls that touch only by
// their corners look worst, and count most.
func countCorners(draft maze.Draft) (corners int) {
	const raggedWeight = 8
	isWall := func(x, y int) bool { return draft.At(world.Cell{X: x, Y: y}) == maze.Wall }
	for y := range draft.Rows - 1 {
		for x := range draft.Columns - 1 {
			edgeAbove := isWall(x, y) != isWall(x+1, y)
			edgeBelow := isWall(x, y+1) != isWall(x+1, y+1)
			edgeOnLeft := isWall(x, y) != isWall(x, y+1)
			switch {
			case edgeAbove != edgeBelow:
				corners++
			case edgeAbove && edgeOnLeft:
				corners += raggedWeight
			}
		}
	}
	return corners
}
