package home_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/game/route"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/player/replay"
	"snake/internal/player/settings"
	"snake/internal/view/scene"
)

func startingOn(start settings.Start) func(*game.Config) {
	return func(c *game.Config) { c.Settings.Start = start }
}

func playing(mode match.Mode) func(*gametest.Player) {
	return func(p *gametest.Player) {
		p.UI.Nav.Go(game.RouteToMode(mode))
		gametest.ReachScore(p, p.Board().Score()+2)
		p.Press("Space")
	}
}

func movingInAPuzzle(moves string) func(*gametest.Player) {
	return func(p *gametest.Player) {
		gametest.OpenPuzzle(p, gametest.ShippedPuzzle(1, 1))
		gametest.MakeMoves(p, moves)
	}
}

func TestABareStartFollowsTheGameThatWasPlayedLast(t *testing.T) {
	type games = []func(*gametest.Player)
	classic, walls := playing(match.Classic), playing(match.Walls)
	begun, solved := movingInAPuzzle(gametest.FirstInPar[:1]), movingInAPuzzle(gametest.FirstInPar)
	for name, test := range map[string]struct {
		played games
		onHome bool
	}{
		"nothing":                {nil, false},
		"Classic":                {games{walls, classic}, false},
		"Walls":                  {games{classic, walls}, true},
		"a puzzle that was left": {games{classic, begun}, true},
		"a puzzle solved again":  {games{solved, classic, solved}, true},
		"Classic after a puzzle": {games{begun, classic}, false},
	} {
		for _, killed := range []bool{false, true} {
			t.Run(fmt.Sprint(name, ", killed ", killed), func(t *testing.T) {
				p := gametest.NewPlayer(t, gametest.Bare)
				for _, play := range test.played {
					play(p)
				}
				if !killed {
					p.CloseWindow()
				}
				p.Store.Flush()
				p = p.Computer.Launch(t, gametest.Bare)
				switch {
				case p.IsOnHome() != test.onHome:
					t.Errorf("opened on %q", p.Text())
				case test.onHome && p.Focused() != "Continue":
					t.Errorf("the focus is on %q", p.Focused())
				case !test.onHome && p.Board().Mode != match.Classic:
					t.Errorf("opened %s", p.Board().Mode)
				}
			})
		}
	}
}

func TestTheSettingAndTheFlagOverruleTheLastGame(t *testing.T) {
	p := gametest.NewPlayer(t, gametest.Bare, startingOn(settings.StartHome))
	if !p.IsOnHome() {
		t.Errorf("start = home opened %q", p.Text())
	}
	playing(match.Walls)(p)
	p.CloseWindow()
	for _, next := range []*gametest.Player{
		p.Computer.Launch(t, gametest.Bare, startingOn(settings.StartClassic)),
		p.Computer.Launch(t, match.Classic, startingOn(settings.StartHome)),
	} {
		if next.IsOnHome() || next.Board().Mode != match.Classic {
			t.Errorf("opened %q", next.Text())
		}
	}
}

func TestHomeIsSeenOnlyOnceItIsInViewAndNeverInAKiosk(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.UI.Nav.Go(route.ChoosePuzzle{})
	if p.Settings.SeenHome {
		t.Error("Home was seen on the way to a picker")
	}
	p.FromHome()
	if !p.SavedSettings().SeenHome {
		t.Error("the visit to Home was not saved")
	}
	if visitor := gametest.NewPlayer(t, gametest.Bare, gametest.InKiosk); visitor.Settings.SeenHome {
		t.Error("a kiosk has seen Home")
	}
}

func TestTheFocusReturnsToTheTileThatThePlayerLeftBy(t *testing.T) {
	p := gametest.NewPlayer(t, gametest.Bare, gametest.OnHome)
	p.Choose("Arcade")
	gametest.ReachScore(p, 1)
	p.FromHome()
	p.Sees("Continue")
	if p.Focused() != "Arcade" {
		t.Errorf("the focus is on %q", p.Focused())
	}
}

func TestARunWithNothingEatenDoesNotTakeOverContinue(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls)
	gametest.ReachScore(p, 2)
	p.FromHome("Classic")
	p.Press("Right")
	p.Run(2)
	p.FromHome()
	p.Sees("Continue|Walls · score 2")
	p = p.Relaunch()
	p.FromHome()
	p.Sees("Continue|Walls · score 2")
}

func TestOthersListsEveryOtherSavedGameOnce(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	for number := 1; number <= 2; number++ {
		gametest.OpenPuzzle(p, gametest.ShippedPuzzle(1, number))
		gametest.TakeFirstHint(p)
	}
	playing(match.Walls)(p)
	p.FromHome("Continue+")
	p.DoesNotSee("Walls")
	if rows := p.Layout().Controls; len(rows) != 2 || rows[0].Label == rows[1].Label {
		t.Errorf("got %q", p.Text())
	}
}

func TestTodaysTileFollowsTheDay(t *testing.T) {
	p := gametest.NewPlayer(t, gametest.Bare, gametest.OnHome)
	p.ResizeTo(1920, 1080)
	for range 3 {
		p.Computer.Clock = p.Computer.Clock.AddDate(0, 0, 1)
		p.Sees(p.UI.TwistsSummary(challenge.Daily(p.Computer.Clock).Variant.Twists))
	}
}

func TestEveryModeOnAGridIsBehindClassicsTile(t *testing.T) {
	for _, kind := range match.Kinds() {
		if kind.Needs != match.NeedsGrid || kind.Mode == match.Classic {
			continue
		}
		p := gametest.NewPlayer(t, gametest.Bare, gametest.OnHome)
		p.FromHome("Classic+")
		if p.GameIsCovered() && strings.Contains(p.Text(), "More") {
			p.Choose(kind.Title)
		}
		if p.GameIsCovered() || p.Board().Mode != kind.Mode {
			t.Errorf("%s: got %q", kind.Mode, p.Text())
		}
	}
}

// BenchmarkOthers draws Home, and opens and draws a list of 500 saved games.
func BenchmarkOthers(b *testing.B) {
	config := gametest.BenchmarkConfig(b)
	config.Start = route.Home{}
	for day := range 500 {
		played := time.Date(2025, 1, 1+day, 0, 0, 0, 0, time.UTC)
		saved := replay.Of(match.New(challenge.Daily(played)))
		config.SavedGames = append(config.SavedGames, replay.SavedGame{Name: saved.Day, Played: played, Game: saved})
	}
	g := game.New(config, gametest.ViewOf(700, 700))
	canvas := scene.NewCanvas(config.Font)
	for b.Loop() {
		g.Draw(canvas)
		g.Handle(control.Input{Kind: control.PadPressed, Pad: 1, Action: control.Pause})
		g.Draw(canvas)
		g.UI().Nav.Back()
	}
}
