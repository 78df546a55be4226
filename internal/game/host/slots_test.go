package host_test

import (
	"testing"

	"snake/internal/game/gametest"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
)

func TestDifferentGamesAllWaitAndAreOfferedOnlyOnTheirOwnBoard(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	games := []struct {
		name  string
		setup match.Setup
	}{
		{"Arcade", match.Setup{Mode: match.Arcade}},
		{"Today", challenge.Daily(p.Computer.Clock)},
		{"2026-01-01", challenge.Daily(p.Computer.Clock.AddDate(0, 0, -1))},
		{"Challenge " + challenge.Code(gametest.PlainChallenge(1)), gametest.PlainChallenge(1)},
		{"Challenge " + challenge.Code(gametest.PlainChallenge(2)), gametest.PlainChallenge(2)},
		{"1. Open field", gametest.CampaignMaze(1)},
		{"Mine", match.Setup{Mode: match.Maze, Level: gametest.Ring(t, "Mine", "2")}},
	}
	for _, game := range games {
		p.Pick(game.setup)
		p.DoesNotSee("continue")
		chosen := p.Board()
		p.Press("Enter")
		if p.Board() != chosen {
			t.Fatalf("Enter left the board of %s", game.name)
		}
		gametest.EatAnApple(p)
		p = p.Relaunch()
		p.Sees("Enter: continue " + game.name)
	}
	for _, game := range games {
		p.Pick(game.setup)
		p.Sees("Enter: continue " + game.name + ", score")
	}
	p.Pick(match.Setup{Mode: match.Arcade, Variant: match.Variant{Board: match.Large, Apples: 1}})
	p.DoesNotSee("continue")
}

func TestClearingAMazeTakesOnlyItsOwnWaitingGameOffTheList(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	short := match.Setup{Mode: match.Maze, Level: gametest.Ring(t, "Short", "2")}
	for _, setup := range []match.Setup{gametest.CampaignMaze(1), short} {
		p.Pick(setup)
		gametest.EatAnApple(p)
	}
	p.Pick(short)
	gametest.WantSavedScores(p, 10, 10)
	gametest.ChaseApple(p, 1000)
	p.Sees("Maze cleared!")
	games := gametest.SavedMatches(p)
	if len(games) != 1 || games[0].Level.Name != "Open field" || len(p.Mazes().Saved.All()) != 1 {
		t.Errorf("left %+v", games)
	}
}

// crash runs the game on the board into a wall.
func crash(p *gametest.Player) {
	p.T.Helper()
	p.Press("Up")
	p.Run(1000)
	if !p.Board().Over() {
		p.T.Fatalf("the snake lives on in %+v", p.Board().Setup)
	}
	p.At(p.UI.Clock + 10*p.Delay)
}

func TestPlayAgainAfterMidnightGivesTheNewDaysGame(t *testing.T) {
	for daysAgo, want := range []string{"2026-01-03", "2026-01-01"} {
		p := gametest.NewPlayer(t, match.Classic)
		p.Pick(challenge.Daily(p.Computer.Clock.AddDate(0, 0, -daysAgo)))
		crash(p)
		p.Computer.Clock = p.Computer.Clock.AddDate(0, 0, 1)
		p.Press("Enter")
		if p.Board().Day != want || p.Board().Steps() > 0 {
			t.Errorf("after the game of %d days ago comes that of %s, want %s", daysAgo, p.Board().Day, want)
		}
	}
}

func TestHomeLeftOpenGivesTheNewDaysGame(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.FromHome()
	p.Computer.Clock = p.Computer.Clock.AddDate(0, 0, 1)
	p.Press("Enter")
	if p.Board().Day != "2026-01-03" {
		t.Errorf("playing the game of %q", p.Board().Day)
	}
}
