package profile

import (
	"slices"

	"snake/internal/modes/match"
	"snake/internal/player/effect"
	"snake/internal/player/replay"
)

// Shelf is the unfinished games, but for the one on the board. Only finishing a
// game, or putting one with real progress in its place, takes it off the list.
//
// It knows the games that were saved when the program began, and its own. So it
// never displaces what another open game has saved meanwhile.
type Shelf struct {
	games   []replay.Saved // the last one saved first
	effects *effect.Queue
}

// NewShelf starts from what is saved.
func NewShelf(games []replay.Saved, effects *effect.Queue) *Shelf { return &Shelf{games, effects} }

// Games lists those with real progress first, and otherwise the last one saved.
func (s *Shelf) Games() []replay.Saved {
	barelyBegun := func(game replay.Saved) bool { return game.Eaten == 0 }
	withProgress := func(game replay.Saved) bool { return game.Eaten > 0 }
	return slices.Concat(
		slices.DeleteFunc(slices.Clone(s.games), barelyBegun),
		slices.DeleteFunc(slices.Clone(s.games), withProgress),
	)
}

// GamesOf lists those of one mode, in the same order.
func (s *Shelf) GamesOf(mode match.Mode) []replay.Saved {
	return slices.DeleteFunc(s.Games(), func(game replay.Saved) bool { return game.Mode != mode })
}

func (s *Shelf) add(game replay.Saved) { s.games = slices.Insert(s.games, 0, game) }

func (s *Shelf) remove(games ...replay.Saved) {
	s.games = slices.DeleteFunc(s.games, func(game replay.Saved) bool { return slices.Contains(games, game) })
}
