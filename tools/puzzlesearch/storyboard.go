package main

import (
	"fmt"
	"slices"
	"strings"

	"snake/internal/modes/maze"
	"snake/internal/modes/puzzle"
	"snake/internal/world"
)

// pageWidth is how many characters of pictures stand side by side.
const pageWidth = 120

// storyboard draws a solution: the start, and the board each time that the snake
// has taken something or has finished a push. Each picture has the move's number.
func storyboard(p *puzzle.Puzzle, solution puzzle.Moves) string {
	s := p.Start()
	pictures := [][]string{picture(s, 0)}
	for i, dir := range solution {
		var outcome puzzle.Outcome
		s, outcome = s.Move(dir)
		endsPush := outcome.Pushed && solution[i+1] != dir
		if outcome.Ate || outcome.TookKey || outcome.Won || endsPush {
			pictures = append(pictures, picture(s, i+1))
		}
	}
	var page strings.Builder
	width := p.Board().Columns + 2
	for strip := range slices.Chunk(pictures, max(1, pageWidth/width)) {
		for y := range strip[0] {
			for _, lines := range strip {
				fmt.Fprintf(&page, "%-*s", width, lines[y])
			}
			page.WriteString("\n")
		}
	}
	return page.String()
}

// picture draws the head as @, and the body as arrows that lead to it.
func picture(s puzzle.State, moves int) []string {
	draft := s.Puzzle().Draft()
	for i := range draft.Tiles {
		draft.Tiles[i] = s.At(draft.CellAt(i))
	}
	for i, cell := range s.Body() {
		heading := world.None
		if i > 0 {
			heading = s.Heading(i - 1)
		}
		draft.Set(cell, [...]maze.Tile{'@', '^', '>', 'v', '<'}[heading])
	}
	return append([]string{fmt.Sprint(moves)}, draft.RowTexts()...)
}
