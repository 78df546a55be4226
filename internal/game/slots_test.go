package game

import (
	"testing"

	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/world"
)

// pick puts a game on the board, as if the player had chosen it in a menu.
func (p *player) pick(setup match.Setup) {
	p.ui.Nav.Go(route.NewGame{Setup: setup})
	p.settle()
}

// eatAnApple plays the game on the board until the snake has eaten.
func (p *player) eatAnApple() {
	p.t.Helper()
	for tick := 0; tick < 1000 && p.board().Eaten() == 0; tick++ {
		p.chaseApple(1)
	}
	if p.board().Eaten() == 0 || p.board().Over() {
		p.t.Fatalf("the snake did not reach an apple in %+v", p.board().Setup)
	}
}

// chaseApple takes safe turns towards an apple, for some ticks or until the game ends.
func (p *player) chaseApple(ticks int) {
	keys := map[world.Dir]string{world.North: "Up", world.South: "Down", world.West: "Left", world.East: "Right"}
	for ; ticks > 0 && !p.gameIsCovered() && p.own().Phase != screen.Ended; ticks-- {
		steps := p.board().Steps()
		p.press(keys[towardsApple(p.board().World)])
		if p.board().Steps() == steps {
			p.run(1)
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

func plainChallenge(seed uint64) match.Setup {
	return match.Setup{Mode: match.Arcade, Challenge: true, Speed: 8, Seed: seed, Variant: match.DefaultVariant()}
}

func campaignMaze(number int) match.Setup {
	return match.Setup{Mode: match.Maze, Level: maze.Levels()[number-1]}
}

func TestDifferentGamesAllWaitAndAreOfferedOnlyOnTheirOwnBoard(t *testing.T) {
	p := newPlayer(t, match.Classic)
	games := []struct {
		name  string
		setup match.Setup
	}{
		{"Arcade", match.Setup{Mode: match.Arcade}},
		{"Daily 2026-01-02", challenge.Daily(p.computer.clock)},
		{"Daily 2026-01-01", challenge.Daily(p.computer.clock.AddDate(0, 0, -1))},
		{"Challenge " + challenge.Code(plainChallenge(1)), plainChallenge(1)},
		{"Challenge " + challenge.Code(plainChallenge(2)), plainChallenge(2)},
		{"1. Open field", campaignMaze(1)},
		{"Mine", match.Setup{Mode: match.Maze, Level: ring(t, "Mine", "2")}},
	}
	for _, game := range games {
		p.pick(game.setup)
		p.doesNotSee("continue")
		chosen := p.board()
		p.press("Enter")
		if p.board() != chosen {
			t.Fatalf("Enter left the board of %s", game.name)
		}
		p.eatAnApple()
		p = p.relaunch()
		p.sees("Enter: continue " + game.name)
	}
	for _, game := range games {
		p.pick(game.setup)
		p.sees("Enter: continue " + game.name + ", score")
	}
	p.pick(match.Setup{Mode: match.Arcade, Variant: match.Variant{Board: match.Large, Apples: 1}})
	p.doesNotSee("continue")
}

func TestClearingAMazeTakesOnlyItsOwnWaitingGameOffTheList(t *testing.T) {
	p := newPlayer(t, match.Classic)
	short := match.Setup{Mode: match.Maze, Level: ring(t, "Short", "2")}
	for _, setup := range []match.Setup{campaignMaze(1), short} {
		p.pick(setup)
		p.eatAnApple()
	}
	p.pick(short)
	p.wantWaiting(10, 10)
	p.chaseApple(1000)
	p.sees("Maze cleared!")
	games := p.savedMatches()
	if len(games) != 1 || games[0].Level.Name != "Open field" || len(p.Mazes().Saved.All()) != 1 {
		t.Errorf("left %+v", games)
	}
}

// crash runs the game on the board into a wall.
func (p *player) crash() {
	p.t.Helper()
	p.press("Up")
	p.run(1000)
	if !p.board().Over() {
		p.t.Fatalf("the snake lives on in %+v", p.board().Setup)
	}
	p.At(p.ui.Clock + 10*p.delay)
}

func TestPlayAgainAfterMidnightGivesTheNewDaysGame(t *testing.T) {
	for daysAgo, want := range []string{"2026-01-03", "2026-01-01"} {
		p := newPlayer(t, match.Classic)
		p.pick(challenge.Daily(p.computer.clock.AddDate(0, 0, -daysAgo)))
		p.crash()
		p.computer.clock = p.computer.clock.AddDate(0, 0, 1)
		p.press("Enter")
		if p.board().Day != want || p.board().Steps() > 0 {
			t.Errorf("after the game of %d days ago comes that of %s, want %s", daysAgo, p.board().Day, want)
		}
	}
}

func TestHomeLeftOpenGivesTheNewDaysGame(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.fromHome()
	p.computer.clock = p.computer.clock.AddDate(0, 0, 1)
	p.press("Enter")
	if p.board().Day != "2026-01-03" {
		t.Errorf("playing the game of %q", p.board().Day)
	}
}
