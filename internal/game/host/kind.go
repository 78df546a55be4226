package host

import (
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/player/profile"
	"snake/internal/player/replay"
)

// Kind is one kind of game.
type Kind interface {
	// Start returns what begins the game that a route asks for, or nil if the route is not for this kind.
	Start(route.Route) func() Game
	// Owns reports whether a recorded game is of this kind. The other methods get only such games.
	Owns(replay.Game) bool
	// Describe names a recorded game, and tells how it stands, as in "Walls" and "score 12".
	Describe(replay.Game) (name, standing string)
	// Continue brings a saved game back.
	Continue(replay.SavedGame) Game
	// Watch prepares a recorded game for the viewer.
	Watch(replay.Game) Recording
}

// Host makes the screens on which games are played and watched.
type Host struct {
	UI       *screen.UI
	Settings *profile.Settings
	Saved    *profile.SavedGames
	Kinds    []Kind // the first that takes a route or a recorded game gets it
}

// Start returns what begins the game that a route asks for, or nil if the route is not one to a game.
// The two steps let the caller save the game on the board in between.
func (h *Host) Start(to route.Route) func() Game {
	if to, ok := to.(route.Continue); ok {
		return func() Game { return h.kindOf(to.Game.Game).Continue(to.Game) }
	}
	for _, kind := range h.Kinds {
		if start := kind.Start(to); start != nil {
			return start
		}
	}
	return nil
}

// Describe names a recorded game of any kind, and tells how it stands.
func (h *Host) Describe(game replay.Game) (name, standing string) {
	return h.kindOf(game).Describe(game)
}

func (h *Host) kindOf(game replay.Game) Kind {
	for _, kind := range h.Kinds {
		if kind.Owns(game) {
			return kind
		}
	}
	panic("a recorded game was read that is of no kind in the table")
}
