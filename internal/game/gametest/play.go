package gametest

import (
	"testing"

	"snake/internal/game"
	"snake/internal/game/host"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/player/replay"
	"snake/internal/world"
)

// Own describes the player's own game, whatever lies over it.
func (p *Player) Own() screen.Game {
	for _, open := range p.Screens() {
		if played, ok := open.(*host.Screen); ok && !played.IsUnrecorded() {
			return played.State().Game
		}
	}
	return screen.Game{}
}

// Board is the topmost game.
func (p *Player) Board() *match.Match { return p.UI.Nav.Game().Match }

// Begin makes the first move, or starts the countdown.
func (p *Player) Begin() {
	if p.GameIsCovered() {
		p.Press("Enter")
	}
	p.Press("Down")
}

// Head is that of the first snake.
func (p *Player) Head() world.Cell { return p.Board().World.Snake(0).Head() }

// Sweep steers along a closed path through every cell, until done.
func Sweep(p *Player, done func() bool) {
	for !done() && p.Own().Phase != screen.Ended {
		key := "Down"
		switch head, board := p.Head(), p.Board().World.Board(); {
		case head.X == 0 && head.Y > 0:
			key = "Up"
		case head.Y%2 == 0 && head.X < board.Columns-1:
			key = "Right"
		case head.Y%2 == 1 && (head.X > 1 || head.Y == board.Rows-1):
			key = "Left"
		}
		before := p.Board().Steps()
		p.Press(key)
		if p.Board().Steps() == before {
			p.Run(1)
		}
	}
}

// ReachScore sweeps the board until it has a score, and so never crashes on an open board.
func ReachScore(p *Player, score int) { Sweep(p, func() bool { return p.Board().Score() >= score }) }

// CrashEast eats the first apple, and runs on into the wall.
func CrashEast(p *Player) {
	p.Press("Right")
	p.Run(100)
	p.Sees("You hit the wall")
}

// ChaseScore heads for the apples until it has a score, or gives up.
func ChaseScore(p *Player, score int) {
	for tick := 0; tick < 1000 && p.Board().Score() < score; tick++ {
		ChaseApple(p, 1)
	}
}

// EndWith reaches a score, and then crashes.
func EndWith(p *Player, score int) {
	p.T.Helper()
	ChaseScore(p, score)
	if p.Own().Phase == screen.Ready {
		p.Press("Up")
	}
	p.Run(1000)
	if !p.Board().Over() || p.Board().Score() != score {
		p.T.Fatalf("want the game to end at %d, got %q", score, p.Text())
	}
}

// WantPhase ends the test unless the player's own game is in a phase.
func (p *Player) WantPhase(want screen.Phase) {
	p.T.Helper()
	if got := p.Own().Phase; got != want {
		p.T.Fatalf("the phase is %d, want %d, in %q", got, want, p.Text())
	}
}

// WantHead ends the test unless the first snake has its head on a cell.
func WantHead(p *Player, x, y int) {
	p.T.Helper()
	if p.Head() != (world.Cell{X: x, Y: y}) {
		p.T.Fatalf("the head is on %v, want (%d,%d)", p.Head(), x, y)
	}
}

// Crashed has just lost a game of Walls in full screen, with no score.
func Crashed(t *testing.T) *Player {
	p := NewPlayer(t, match.Walls, func(c *game.Config) { c.Settings.Fullscreen = true })
	p.Press("Up")
	p.Run(100)
	p.Sees("You hit the wall")
	return p
}

// Pick puts a game on the board, as if the player had chosen it in a menu.
func (p *Player) Pick(setup match.Setup) {
	p.UI.Nav.Go(route.NewGame{Setup: setup})
	p.Settle()
}

// EatAnApple plays the game on the board until the snake has eaten.
func EatAnApple(p *Player) {
	p.T.Helper()
	for tick := 0; tick < 1000 && p.Board().Eaten() == 0; tick++ {
		ChaseApple(p, 1)
	}
	if p.Board().Eaten() == 0 || p.Board().Over() {
		p.T.Fatalf("the snake did not reach an apple in %+v", p.Board().Setup)
	}
}

// ChaseApple takes safe turns towards an apple, for some ticks or until the game ends.
func ChaseApple(p *Player, ticks int) {
	keys := map[world.Dir]string{world.North: "Up", world.South: "Down", world.West: "Left", world.East: "Right"}
	for ; ticks > 0 && !p.GameIsCovered() && p.Board() != nil && !p.Board().Over(); ticks-- {
		steps := p.Board().Steps()
		p.Press(keys[towardsApple(p.Board().World)])
		if p.Board().Steps() == steps {
			p.Run(1)
		}
	}
}

func towardsApple(w *world.World) world.Dir {
	apple, _ := w.Apple()
	snake := w.Snake(0)
	best := world.North
	leastDistance := 1 << 30
	for _, dir := range []world.Dir{world.North, world.East, world.South, world.West} {
		next := snake.Head().Toward(dir)
		distance := (next.X-apple.X)*(next.X-apple.X) + (next.Y-apple.Y)*(next.Y-apple.Y)
		if distance < leastDistance && dir != snake.Heading().Reverse() && !w.Blocked(0, dir) {
			best = dir
			leastDistance = distance
		}
	}
	return best
}

// PlainChallenge is an Arcade game with no twists, as a code gives it.
func PlainChallenge(seed uint64) match.Setup {
	return match.Setup{Mode: match.Arcade, Challenge: true, Speed: 8, Seed: seed, Variant: match.DefaultVariant()}
}

// Watcher starts with a replay, as --replay does.
func Watcher(t *testing.T, r *replay.Replay) *Player {
	return NewPlayer(t, match.Classic, func(c *game.Config) { c.Start = route.Watch{Game: r} })
}
