package puzzles

import (
	"strconv"

	"snake/internal/game/levels"
	"snake/internal/game/picker"
	"snake/internal/game/route"
	"snake/internal/modes/puzzle"
	"snake/internal/view/look"
)

// Picker makes the screen with a tab for each chapter.
func (p *Puzzles) Picker() *picker.Picker {
	ui := p.UI
	// After a restart of the program, only its saved game tells which puzzle the player was in.
	if latest, found := p.Saved.LatestPuzzle(); found && !p.Chapters.HasPlace() {
		p.Chapters.Begin(latest.ID())
	}
	return p.Chapters.Picker(ui, ui.T("Puzzles"), levels.Cards[puzzle.Level]{
		Open: func(level *shippedPuzzle) picker.Card { return p.card(level.Content.Puzzle, level.Content.Par) },
		HowToOpen: func(lacks int) string {
			return ui.N(
				"Solve %d more puzzle in the chapter before.",
				"Solve %d more puzzles in the chapter before.",
				lacks,
			)
		},
		Snapshot: func(level *shippedPuzzle) look.Snapshot {
			return look.DraftSnapshot(level.Content.Draft(), level.Group.Ground)
		},
	})
}

// Card plays a puzzle that a player has drawn, and leads to the replay of its best solve.
func (p *Puzzles) Card(drawn *puzzle.Puzzle) picker.Card { return p.card(drawn, 0) }

// card takes a par of 0 for one that is not known.
func (p *Puzzles) card(shown *puzzle.Puzzle, par int) picker.Card {
	ui := p.UI
	card := picker.Card{Help: ui.T("A puzzle."), Open: func() { ui.Nav.Go(route.PlayPuzzle{Puzzle: shown}) }}
	if par > 0 {
		card.Help = ui.F("Par %d", par)
	}
	if best, solved := p.Records.BestSolve(shown.ID()); solved {
		card.Best = strconv.Itoa(best.Moves)
		card.Help = ui.F("Your best: %s", solveAndPar(best, par, ui.Words))
		card.Actions = []picker.Action{picker.Watch(ui, func() { p.watchBestSolve(shown) })}
	}
	if p.Saved.PuzzleGame(shown).CanUndo() {
		card.Verb = ui.C("hint", "continue")
	}
	return card
}

// IsShipped reports whether a puzzle plays like one of the game's own.
func (p *Puzzles) IsShipped(played *puzzle.Puzzle) bool {
	_, found := p.Chapters.WithID(played.ID())
	return found
}
