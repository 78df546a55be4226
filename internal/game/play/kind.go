// Package play is what all games with a clock share: a match on a board, steering, the score line, the plain result
// and the replay. The packages solo, daily, mazes and versus each add a Mode to it.
package play

import (
	"snake/internal/game/host"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/player/replay"
	"snake/internal/view/look"
)

// Games holds what every match needs.
type Games struct {
	UI       *screen.UI
	Settings *profile.Settings
	Records  *profile.Records
	Saved    *profile.SavedGames
	NewSeed  func() uint64
}

// Mode is what is particular to one kind of match.
type Mode interface {
	// Covers reports whether a setup is of this kind.
	Covers(match.Setup) bool
	// Complete fills in what the setup of a new game leaves open.
	Complete(match.Setup) match.Setup
	// Name is what the player calls a game, as in "Walls" or "3. Wormhole".
	Name(match.Setup) string
	// Ground is the landscape of a game.
	Ground(match.Setup) look.Ground
	// Extend adds the kind's own behaviour to a game.
	Extend(*Game) host.Game
}

// Kind is a Mode as the host sees it.
type Kind struct {
	*Games
	mode Mode
}

// KindOf makes an entry for the host's table.
func (g *Games) KindOf(mode Mode) Kind { return Kind{Games: g, mode: mode} }

// Start answers the routes that begin a match.
func (k Kind) Start(to route.Route) func() host.Game {
	switch to := to.(type) {
	case route.NewGame:
		if k.mode.Covers(to.Setup) {
			return func() host.Game { return k.begin(to.Setup, to.Opening) }
		}
	case route.Practise:
		if k.mode.Covers(to.Retry.Match.Setup) {
			return func() host.Game { return k.practise(to.Retry) }
		}
	case route.TestMaze:
		if setup := (match.Setup{Mode: match.Maze, Level: to.Level}); k.mode.Covers(setup) {
			return func() host.Game { return k.test(setup) }
		}
	default: // No other route begins a match.
	}
	return nil
}

func (k Kind) begin(setup match.Setup, opening bool) host.Game {
	return k.mode.Extend(k.newRecordedGame(setup, opening))
}

func (k Kind) newRecordedGame(setup match.Setup, opening bool) *Game {
	m := k.newMatch(setup)
	game := k.newGame(m, profile.Begin(m, k.Records, k.Saved))
	game.IsOpening = opening
	return game
}

// test begins a game of the editor's maze. It has no recorder, so nothing is saved.
func (k Kind) test(setup match.Setup) host.Game {
	game := k.newGame(k.newMatch(setup), nil)
	game.staysUpright = true // A test keeps the editor's orientation.
	return k.mode.Extend(game)
}

// newMatch begins a match. The settings and the mode fill in what the setup leaves open.
func (k Kind) newMatch(setup match.Setup) *match.Match {
	setup.Version = 0
	setup.Started = k.UI.Now()
	setup.TurnBased = setup.IsTurnBasedFor(k.Settings.TurnBased)
	if !setup.Challenge {
		setup.Speed = k.Settings.SpeedOf(setup.Mode)
		setup.Seed = k.NewSeed()
	}
	return match.New(k.mode.Complete(setup))
}

// Owns reports whether a recorded game is a match of this mode.
func (k Kind) Owns(game replay.Game) bool {
	r, isMatch := game.(*replay.Replay)
	return isMatch && k.mode.Covers(r.Setup)
}

// Describe names a recorded match, and gives its score.
func (k Kind) Describe(game replay.Game) (name, standing string) {
	r := game.(*replay.Replay)
	return k.mode.Name(r.Setup), k.UI.ScoreText(r.Mode, r.Scores)
}

// Continue brings a saved match back.
func (k Kind) Continue(saved replay.SavedGame) host.Game {
	recorder := profile.Continue(saved, k.Records, k.Saved)
	return k.mode.Extend(k.newGame(recorder.Match(), recorder))
}
