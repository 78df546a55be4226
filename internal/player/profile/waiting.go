package profile

import (
	"slices"

	"snake/internal/modes/match"
	"snake/internal/player/effect"
	"snake/internal/player/replay"
)

// WaitingGames lists the unfinished games, except for the one on the board.
//
// It knows the games that were saved when the program began, and its own. So it never displaces a game that
// another window has saved meanwhile.
type WaitingGames struct {
	Puzzles WaitingPuzzles

	games   []replay.Saved // the last one saved first
	effects *effect.Queue
}

// NewWaitingGames wraps the unfinished games that were loaded at startup.
func NewWaitingGames(games []replay.Saved, effects *effect.Queue) *WaitingGames {
	return &WaitingGames{Puzzles: WaitingPuzzles{effects: effects}, games: games, effects: effects}
}

// Games lists all the games, the last one saved first. Those in which nothing was eaten come after the others.
func (w *WaitingGames) Games() []replay.Saved {
	return w.gamesWhere(func(match.Setup) bool { return true })
}

// GamesOf lists the games of one mode, in the same order.
func (w *WaitingGames) GamesOf(mode match.Mode) []replay.Saved {
	return w.gamesWhere(func(game match.Setup) bool { return game.Mode == mode })
}

// GamesLike lists the games that wait in the same slot as a setup, in the same order.
func (w *WaitingGames) GamesLike(setup match.Setup) []replay.Saved {
	return w.gamesWhere(func(game match.Setup) bool { return SameSlot(game, setup) })
}

func (w *WaitingGames) gamesWhere(wanted func(match.Setup) bool) []replay.Saved {
	var withProgress, barelyBegun []replay.Saved
	for _, game := range w.games {
		switch {
		case !wanted(game.Setup):
		case game.Eaten > 0:
			withProgress = append(withProgress, game)
		default:
			barelyBegun = append(barelyBegun, game)
		}
	}
	return append(withProgress, barelyBegun...)
}

// SameSlot reports whether the player sees two setups as the same game, so that one may displace the other.
// Each mode has a slot, and so has each maze, each daily game and each challenge.
func SameSlot(a, b match.Setup) bool {
	switch {
	case a.Mode != b.Mode || a.Day != b.Day || a.Challenge != b.Challenge:
		return false
	case a.Challenge:
		return a.Variant == b.Variant && a.Speed == b.Speed && a.Seed == b.Seed
	case a.Level != nil && b.Level != nil:
		return a.Level.PlaysLike(b.Level)
	}
	return true
}

// sparing says which of the games in a slot a new game must leave there.
type sparing uint8

const (
	spareBetter sparing = iota // the best, if it is ahead of the new game
	spareBestAndLatest
)

// displacedBy lists the games that give way to a new game.
func (w *WaitingGames) displacedBy(newGame *replay.Replay, spare sparing) []replay.Saved {
	inSlot := w.GamesLike(newGame.Setup)
	if len(inSlot) == 0 {
		return nil
	}
	latest := inSlot[0]
	best := slices.MaxFunc(inSlot, func(a, b replay.Saved) int { return a.TotalScore() - b.TotalScore() })
	return slices.DeleteFunc(inSlot, func(game replay.Saved) bool {
		if spare == spareBestAndLatest {
			return game == best || game == latest
		}
		return game == best && best.TotalScore() > newGame.TotalScore()
	})
}

func (w *WaitingGames) add(game replay.Saved) { w.games = slices.Insert(w.games, 0, game) }

// remove takes games off the list, and leaves their files.
func (w *WaitingGames) remove(games ...replay.Saved) {
	for _, removed := range games {
		w.games = slices.DeleteFunc(w.games, func(game replay.Saved) bool { return game.Name == removed.Name })
	}
}

// DropGamesLike deletes the games that wait in the same slot as a setup.
func (w *WaitingGames) DropGamesLike(setup match.Setup) { w.drop(w.GamesLike(setup)...) }

// drop takes games off the list, and deletes their files.
func (w *WaitingGames) drop(games ...replay.Saved) {
	w.remove(games...)
	for _, game := range games {
		w.effects.Add(effect.DropUnfinished{Game: game})
	}
}
