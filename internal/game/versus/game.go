package versus

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"snake/internal/control"
	"snake/internal/game/devices"
	"snake/internal/game/host"
	"snake/internal/game/play"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/sfx"
	"snake/internal/view/kit"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// The countdowns last so many seconds.
const (
	beforeRound = 3
	afterRound  = 2
)

// game is a match between several players.
type game struct {
	*play.Game
	versus *Versus

	countdown int           // the seconds that are left of one, or 0
	countedAt time.Duration // when the countdown's number last changed
}

func (g *game) Status() host.Status {
	status := g.Game.Status()
	status.Begun = true
	status.IsShared = true
	status.IsHeld = status.IsHeld || g.waitsForPlayer()
	switch {
	case g.countdown > 0:
		status.Pace = 1
	case g.OnlyBotsAreLeft():
		status.Pace = min(4*g.PresentSpeed(), host.MaxPace) // The people who are out should not wait long.
	}
	return status
}

func (g *game) Handle(e screen.Event) bool {
	switch e.Kind {
	case screen.Act:
		if e.Action.Steers() {
			g.steer(e.Action)
		}
	case screen.Tick:
		g.tick()
	case screen.Resume: // Only one of the players has pressed the key, so all get a countdown.
		g.startCountdown(beforeRound)
	case screen.Finished:
		g.versus.wins.add(g.Match, g.UI.Now())
	default:
		return g.Game.Handle(e)
	}
	return false
}

func (g *game) steer(action control.Action) {
	g.takeOverUnsteered()
	snake, seated := g.SnakeOf(g.UI.Devices.SeatIn(g.Seats))
	if !seated {
		return
	}
	if g.countdown > 0 { // People try their keys during a countdown, and only the last key should count.
		g.Unsteer(snake)
	}
	g.Turn(snake, g.Direction(snake, action))
}

// tick passes one second of a countdown, or takes a step. The first step comes as the countdown ends.
func (g *game) tick() {
	switch {
	case g.countdown > 1:
		g.startCountdown(g.countdown - 1)
		return
	case g.BetweenRounds():
		g.NextRound()
		g.startCountdown(beforeRound)
		return
	case g.countdown == 1:
		g.countdown = 0
		g.UI.PlaySound(sfx.Go)
	}
	g.TakeStep()
	if g.BetweenRounds() {
		g.startCountdown(afterRound)
	}
}

func (g *game) startCountdown(seconds int) {
	g.countdown = seconds
	g.countedAt = g.UI.Clock
	if !g.BetweenRounds() {
		g.UI.PlaySound(sfx.Pip)
	}
}

func (g *game) DrawOverlay(c *scene.Canvas, phase screen.Phase) {
	switch {
	case phase == screen.Paused:
		g.drawAbsences(c)
	case phase != screen.Running:
	case g.countdown == 0 && g.OnlyBotsAreLeft():
		widget.Hint(c, g.UI.T("The bots finish this round."))
	case g.countdown == 0:
	case g.BetweenRounds():
		widget.Hint(c, g.seatsHint()...)
		g.DrawRoundResult(c)
	default:
		widget.Hint(c, g.seatsHint()...)
		g.drawNameTags(c)
		g.Look().DrawCountdown(c, strconv.Itoa(g.countdown), g.countedAt)
	}
}

// seatsHint tells who steers which snake.
func (g *game) seatsHint() (phrases []string) {
	if d := g.UI.Devices; d.Pointing {
		phrases = append(phrases, d.HintFor(d.SteeringName(), g.UI.C("hint", "move")))
	}
	for snake := range g.Seats {
		phrases = append(phrases, g.playerName(snake))
	}
	return phrases
}

func (g *game) playerName(snake int) string {
	return fmt.Sprintf("%s: %s", g.UI.ColourName(snake), g.UI.Devices.SeatName(g.Seats[snake]))
}

func (g *game) About() host.About {
	about := g.Game.About()
	about.Buttons = append(about.Buttons, g.changePlayersButton())
	return about
}

func (g *game) changePlayersButton() *kit.Control {
	return kit.Button(g.UI.T("Change players"), g.changePlayers)
}

// changePlayers opens the lobby with this game's players. They need not be the ones who were last seated there:
// the game may be a saved one, or a free device may have taken over a snake.
func (g *game) changePlayers() {
	var players devices.Players
	for snake, seat := range g.Seats {
		players = append(players, devices.Player{Seat: seat, Assisted: g.Assisted[snake]})
	}
	if !slices.Equal(players, g.UI.Devices.Players()) {
		g.UI.Devices.SetPlayers(players)
	}
	g.UI.Nav.Go(route.ChooseMode{Mode: g.Mode})
}
