package puzzles

import (
	"cmp"
	"fmt"
	"strconv"

	"snake/internal/game/chapters"
	"snake/internal/game/picker"
	"snake/internal/game/route"
	"snake/internal/modes/puzzle"
	"snake/internal/view/garden"
	"snake/internal/view/scene"
)

// chapterPicker makes the pages of the picker.
type chapterPicker struct {
	*Puzzles
	pictures map[string]scene.Picture // by the puzzle's ID. They are kept, because a new one would be painted anew.
}

// Picker makes the screen with a page for each chapter. Its cursor is on the given puzzle, or else on the
// current one.
func (p *Puzzles) Picker(at *puzzle.Puzzle) *picker.Picker {
	pages := chapterPicker{Puzzles: p, pictures: map[string]scene.Picture{}}
	screen := picker.New(p.UI, p.UI.T("Puzzles"), pages.pages)
	level, found := p.Chapters.Find(cmp.Or(at, p.current()))
	if !found {
		level = p.Chapters.First()
	}
	screen.Select(level.Chapter, level.Index)
	return screen
}

func (p chapterPicker) pages() (pages []picker.Page) {
	for _, chapter := range p.Chapters.All() {
		pages = append(pages, picker.Page{
			Title:    p.UI.T(chapter.Name),
			Progress: fmt.Sprintf("%d/%d", p.Chapters.CountSolved(chapter.Levels), len(chapter.Levels)),
			Ground:   chapter.Ground,
			Count:    len(chapter.Levels),
			Card:     func(i int) picker.Card { return p.card(chapter.Levels[i]) },
		})
	}
	return pages
}

func (p chapterPicker) card(level chapters.Level) picker.Card {
	ui := p.UI
	card := picker.Card{
		Label:   level.Title(ui.Words),
		Picture: p.picture(level),
		Detail:  ui.F("Par %d", level.Par),
		Open:    func() { ui.Nav.Go(route.PlayPuzzle{Puzzle: level.Puzzle}) },
	}
	if !p.Chapters.IsOpen(level) {
		card.Locked = true
		card.Detail = p.howToOpen(level)
	}
	if best, solved := p.Records.BestSolve(level.ID); solved {
		card.Badge = ui.Looks.Medal(medalOf(best, level.Par))
		card.Score = strconv.Itoa(best.Moves)
		card.Detail = ui.F("Your best: %s", solveAndPar(best, level.Par, ui.Words))
		card.Actions = []picker.Action{{
			Label: ui.T("Watch your best"), Verb: ui.C("hint", "watch"), Key: watchKey,
			Icon: ui.Looks.Art.Icon(garden.PlayIcon, true), Do: func() { p.watchBestSolve(level.Puzzle) },
		}}
	}
	if p.Saved.PuzzleGame(level.Puzzle).CanUndo() {
		card.Verb = ui.C("hint", "continue")
	}
	return card
}

func (p chapterPicker) howToOpen(level chapters.Level) string {
	if needed := p.Chapters.SolvesNeeded(level.Chapter); needed > 0 {
		return p.UI.N(
			"Solve %d more puzzle in the chapter before.", "Solve %d more puzzles in the chapter before.", needed)
	}
	return p.UI.T("Each puzzle that you solve opens another.")
}

func (p chapterPicker) picture(level chapters.Level) scene.Picture {
	if p.pictures[level.ID] == nil {
		p.pictures[level.ID] = p.UI.Looks.Art.DraftThumbnail(level.Draft(), p.Chapters.All()[level.Chapter].Ground)
	}
	return p.pictures[level.ID]
}
