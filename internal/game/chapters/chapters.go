// Package chapters is the game's own puzzles, and the player's progress in them.
package chapters

import (
	"slices"
	"sync"

	"snake/internal/game/campaign"
	"snake/internal/game/words"
	"snake/internal/modes/puzzle"
	"snake/internal/player/profile"
	"snake/internal/view/look"
)

const (
	// OpenAtOnce is how many unsolved puzzles of a chapter can be played, so that a hard one holds nobody up.
	OpenAtOnce = 3
	// SolvesToGoOn is how many solved puzzles of a chapter open the next chapter.
	SolvesToGoOn = 3
)

// Chapter is a group of puzzles on one ground.
type Chapter struct {
	Name   string // before translation
	Ground look.Ground
	Levels []Level
}

// Level is one of the game's own puzzles, and its place among them.
type Level struct {
	puzzle.Level
	ID      string // the puzzle's ID, kept here because it is slow to work out
	Chapter int    // from 0
	Index   int    // in the chapter, from 0
}

// Chapters tells which puzzles are solved, and which can be played.
type Chapters struct {
	// All lists the chapters in order. They are read when they are first needed.
	All func() []Chapter

	records *profile.Records
}

// New follows the progress in the given records.
func New(records *profile.Records) *Chapters {
	return &Chapters{All: sync.OnceValue(load), records: records}
}

func load() (all []Chapter) {
	for number, shipped := range puzzle.Chapters() {
		chapter := Chapter{Name: shipped.Name, Ground: look.Grounds()[number]}
		for i, level := range shipped.Levels {
			chapter.Levels = append(chapter.Levels, Level{Level: level, ID: level.ID(), Chapter: number, Index: i})
		}
		all = append(all, chapter)
	}
	return all
}

// Levels lists the puzzles of all the chapters, in order.
func (c *Chapters) Levels() (levels []Level) {
	for _, chapter := range c.All() {
		levels = append(levels, chapter.Levels...)
	}
	return levels
}

// Find looks for a puzzle among the game's own.
func (c *Chapters) Find(p *puzzle.Puzzle) (level Level, found bool) {
	id := p.ID()
	for _, level := range c.Levels() {
		if level.ID == id {
			return level, true
		}
	}
	return Level{}, false
}

// Ground is the ground of any puzzle.
func (c *Chapters) Ground(p *puzzle.Puzzle) look.Ground {
	if level, found := c.Find(p); found {
		return c.All()[level.Chapter].Ground
	}
	return campaign.OwnGround
}

// Title is the name of any puzzle. Only the game's own are translated.
func (c *Chapters) Title(p *puzzle.Puzzle, texts *words.Words) string {
	if level, found := c.Find(p); found {
		return level.Title(texts)
	}
	return p.Name
}

// Title is the level's name in the player's language.
func (l Level) Title(texts *words.Words) string { return texts.C("puzzle", l.Name) }

// IsSolved reports whether the player has solved a level, with hints or without.
func (c *Chapters) IsSolved(level Level) bool {
	_, solved := c.records.BestSolve(level.ID)
	return solved
}

// CountSolved counts those of some levels that the player has solved.
func (c *Chapters) CountSolved(levels []Level) (count int) {
	for _, level := range levels {
		if c.IsSolved(level) {
			count++
		}
	}
	return count
}

// SolvesNeeded is how many more puzzles of the chapter before must be solved to open a chapter.
func (c *Chapters) SolvesNeeded(chapter int) int {
	if chapter == 0 {
		return 0
	}
	return max(0, SolvesToGoOn-c.CountSolved(c.All()[chapter-1].Levels))
}

// IsOpen reports whether a level can be played.
func (c *Chapters) IsOpen(level Level) bool {
	earlier := c.All()[level.Chapter].Levels[:level.Index]
	skipped := len(earlier) - c.CountSolved(earlier)
	return c.IsSolved(level) || c.SolvesNeeded(level.Chapter) == 0 && skipped < OpenAtOnce
}

// First is the first level that is not solved, or the very first once all are.
func (c *Chapters) First() Level {
	levels := c.Levels()
	return levels[max(0, slices.IndexFunc(levels, c.isToDo))]
}

// Next is the first open, unsolved level after a level. Past the last level, it goes back to those that were skipped.
func (c *Chapters) Next(after Level) (next Level, found bool) {
	levels := c.Levels()
	place := slices.Index(levels, after)
	for _, level := range slices.Concat(levels[place+1:], levels[:place]) {
		if c.isToDo(level) {
			return level, true
		}
	}
	return Level{}, false
}

func (c *Chapters) isToDo(level Level) bool { return !c.IsSolved(level) && c.IsOpen(level) }

// Progress is as in "12 of 40".
func (c *Chapters) Progress(texts *words.Words) string {
	levels := c.Levels()
	return texts.F("%d of %d", c.CountSolved(levels), len(levels))
}
