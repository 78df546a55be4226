// Package versus is the games between two to four players: Rounds, Feast and Together.
package versus

import (
	"snake/internal/game/host"
	"snake/internal/game/play"
	"snake/internal/modes/match"
	"snake/internal/view/look"
)

// Versus is this kind of game.
type Versus struct {
	*play.Games
	wins winTally
}

// Covers takes the games that have seats.
func (v *Versus) Covers(setup match.Setup) bool { return setup.Mode.Kind().Needs == match.NeedsSeats }

// Complete takes the players and the arena from the settings, unless the setup has its own.
func (v *Versus) Complete(setup match.Setup) match.Setup {
	if setup.Seats == nil {
		players := v.UI.Devices.Players()
		setup.Seats = players.Seats()
		setup.Assisted = players.Assists()
		setup.Arena = v.Settings.ArenaIn(v.UI.View.BetweenStrips().Size())
	}
	return setup
}

// Name is that of the mode.
func (v *Versus) Name(setup match.Setup) string { return v.UI.T(setup.Mode.Kind().Title) }

// Ground is the player's choice.
func (v *Versus) Ground(setup match.Setup) look.Ground { return v.UI.Looks.Ground(setup) }

// Extend adds the countdowns, the seats and the table of results. A new game counts down at once.
func (v *Versus) Extend(g *play.Game) host.Game {
	shared := &game{Game: g, versus: v}
	if g.Steps() == 0 {
		shared.startCountdown(beforeRound)
	}
	return shared
}

// ForgetTally begins a new count of wins, for the next visitor to a kiosk.
func (v *Versus) ForgetTally() { v.wins = winTally{} }

// BotsGame begins a Feast between bots, which a kiosk shows between visits.
func (v *Versus) BotsGame() host.Recording {
	const speed = 6 // steps a second
	return v.KindOf(v).WatchBots(match.Setup{
		Mode:  match.Feast,
		Speed: speed,
		Seed:  v.NewSeed(),
		Arena: v.Settings.ArenaIn(v.UI.View.BetweenStrips().Size()),
		Seats: []match.Seat{match.MediumBot, match.MediumBot, match.MediumBot},
	})
}
