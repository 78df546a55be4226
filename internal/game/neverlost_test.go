package game

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"snake/internal/control"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/player/replay"
)

// ledger is what the games on a disk are owed, going only by what was played.
type ledger struct {
	owed     map[time.Time]debt // by when the game began
	finished map[time.Time]bool
}

// debt is a game that must be there to continue, with at least so many steps.
type debt struct {
	mode  match.Mode
	steps int
}

// observe notes what one input or tick did to the game that was on the board.
func (l *ledger) observe(m *match.Match, stillMoving bool, waiting []replay.Saved) {
	if m.Over() {
		l.finished[m.Started] = true
	}
	if l.finished[m.Started] {
		delete(l.owed, m.Started)
		return
	}
	steps := m.Steps()
	if stillMoving {
		steps -= 30 * m.Speed
	}
	if m.Eaten() > 0 && steps > 0 && !stillMoving {
		l.owed[m.Started] = debt{m.Mode, steps}
	} else if owed, ok := l.owed[m.Started]; ok {
		l.owed[m.Started] = debt{m.Mode, max(owed.steps, steps)}
	}
	for _, game := range waiting { // whatever has been saved is owed from then on
		if _, known := l.owed[game.Started]; !known && !l.finished[game.Started] {
			l.owed[game.Started] = debt{game.Mode, game.Steps}
		}
	}
}

// audit fails for a game that is gone, unless the game just played has taken its place.
func (l *ledger) audit(t *testing.T, played *match.Match, waiting []replay.Saved) {
	t.Helper()
	displacer := slices.ContainsFunc(waiting, func(game replay.Saved) bool { return game.Started.Equal(played.Started) && game.Eaten > 0 })
	for started, owed := range l.owed {
		kept := slices.ContainsFunc(waiting, func(game replay.Saved) bool { return game.Started.Equal(started) && game.Steps >= owed.steps })
		switch {
		case kept:
		case displacer && owed.mode == played.Mode && started != played.Started:
			delete(l.owed, started)
		default:
			t.Fatalf("lost %+v, begun at %v, while playing %+v", owed, started, played.Setup)
		}
	}
}

// disturb does one of the things that a player or a desktop does, and returns the game that is then open.
func disturb(p *player, random *rand.Rand) *player {
	switch roll := random.IntN(100); {
	case roll < 4:
		return p.relaunch()
	case roll < 8:
		return p.killAndRelaunch()
	case roll < 14:
		p.resize(420+42*random.IntN(2)+random.IntN(2), 420)
	case roll < 17:
		p.send(control.Input{Kind: control.LookedAway})
	case roll < 19:
		p.screens.tellGame(screen.Pause)
		p.screens.Go(route.Demo{})
		p.settle()
	case roll < 23:
		p.screens.Go(route.NewGame{Setup: match.Setup{Mode: match.Modes()[random.IntN(len(match.Modes()))]}})
		p.settle()
	case roll < 55:
		p.chaseApple(random.IntN(40))
	default:
		keys := []string{"Up", "Down", "Down", "Left", "Right", "Enter", "Enter", "Enter", "Escape", "Escape", "Space"}
		p.press(keys[random.IntN(len(keys))])
	}
	if p.hasQuit {
		return p.killAndRelaunch()
	}
	return p
}

// chaseApple steers the player's own game towards the apple for some ticks.
func (p *player) chaseApple(ticks int) {
	for ; ticks > 0 && len(p.screens.screens) == 1 && p.own().Phase != screen.Ended; ticks-- {
		apple, _ := p.board().World.Apple()
		switch head := p.head(); {
		case apple.X > head.X:
			p.press("Right")
		case apple.X < head.X:
			p.press("Left")
		case apple.Y > head.Y:
			p.press("Down")
		default:
			p.press("Up")
		}
		p.run(1)
	}
}

func TestNoGameIsEverLost(t *testing.T) {
	mostOwed := 0
	for seed := range uint64(4) {
		random, p := rand.New(rand.NewPCG(seed, 1)), newPlayer(t, match.Classic)
		l := ledger{owed: map[time.Time]debt{}, finished: map[time.Time]bool{}}
		for range 600 {
			before := p
			own := p.own().Match
			p = disturb(p, random)
			phase := before.own().Phase
			moving := phase == screen.Running || phase == screen.Counting
			// A game that was killed in motion stays "moving", and may lose its last seconds.
			stillMoving := moving && before.own().Match == own && !before.hasQuit
			waiting := p.disk().Unfinished()
			l.observe(own, stillMoving, waiting)
			l.audit(t, own, waiting)
			mostOwed = max(mostOwed, len(l.owed))
		}
	}
	if mostOwed < 4 {
		t.Errorf("no more than %d games ever waited", mostOwed)
	}
}
