package puzzles

import (
	"snake/internal/game/levels"
	"snake/internal/game/words"
	"snake/internal/modes/puzzle"
	"snake/internal/modes/trial"
	"snake/internal/player/profile"
	"snake/internal/view/look"
)

// solvesToGoOn is how many solved puzzles of a chapter open the whole of the next. Any of them count, so a strong
// player can leave the easy ones out.
const solvesToGoOn = 3

type (
	shippedPuzzle = levels.Level[puzzle.Level]
	chapter       = levels.Group[puzzle.Level]
)

// Chapters is the game's own puzzles.
type Chapters struct {
	*levels.Set[puzzle.Level]
}

// NewChapters follows the progress in the given records.
func NewChapters(texts *words.Words, records *profile.Records) *Chapters {
	c := &Chapters{}
	c.Set = levels.New(texts, chapterRules{texts, records, c}, loadChapters)
	return c
}

func loadChapters() (chapters []*chapter) {
	grounds := look.Grounds()
	for index, shipped := range puzzle.Chapters() {
		next := &chapter{Name: shipped.Name, Ground: grounds[index%len(grounds)]}
		for _, level := range shipped.Levels {
			next.Levels = append(next.Levels, &shippedPuzzle{Content: level, ID: level.ID()})
		}
		chapters = append(chapters, next)
	}
	return chapters
}

// Name is the title of any puzzle. Only the game's own are translated.
func (c *Chapters) Name(p *puzzle.Puzzle) string {
	if level, found := c.WithID(p.ID()); found {
		return c.Title(level)
	}
	return p.Name
}

// chapterRules implements levels.Rules.
type chapterRules struct {
	texts    *words.Words
	records  *profile.Records
	chapters *Chapters
}

func (r chapterRules) Title(level *shippedPuzzle) string {
	return r.texts.C("puzzle", level.Content.Name)
}

// IsDone counts a solve with hints too.
func (r chapterRules) IsDone(level *shippedPuzzle) bool {
	_, solved := r.records.BestSolve(level.ID)
	return solved
}

func (r chapterRules) Lacks(level *shippedPuzzle) int {
	if level.Group.Index == 0 {
		return 0
	}
	before := r.chapters.Groups()[level.Group.Index-1]
	return solvesToGoOn - r.chapters.CountDone(before.Levels)
}

func (r chapterRules) Medal(level *shippedPuzzle) trial.Medal {
	best, solved := r.records.BestSolve(level.ID)
	if !solved {
		return trial.NoMedal
	}
	return medalOf(best, level.Content.Par)
}
