package records_test

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/game/route"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/modes/trial"
	"snake/internal/player/profile"
	"snake/internal/player/scores"
	"snake/internal/view/scene"
)

func withScore(table scores.Table, score int) func(*game.Config) {
	return func(c *game.Config) { c.Scores.Put(scores.Entry{Table: table, Score: score, MazeName: "Gone"}) }
}

func mix(twists string, speed int) scores.Table {
	return scores.Table{Mode: "arcade", Speed: speed, Board: "medium", Apples: 3, Twists: twists}
}

func openRecords(t *testing.T, tweaks ...func(*game.Config)) *gametest.Player {
	p := gametest.NewPlayer(t, gametest.Bare, append(tweaks, gametest.OnHome)...)
	p.ResizeTo(1280, 720)
	p.Choose("Records")
	return p
}

// rows lists the labels of the controls below the tabs.
func rows(p *gametest.Player) (labels []string) {
	for _, c := range p.Layout().Controls[1:] {
		labels = append(labels, c.Label)
	}
	return labels
}

func TestEveryKindOfScoreHasARowInItsTab(t *testing.T) {
	future := mix("teleport", 6)
	p := openRecords(t,
		withScore(scores.Table{Mode: "golf", Speed: 6}, 5),
		withScore(scores.Table{Mode: "walls", Speed: 9}, 19),
		withScore(scores.Table{Mode: "walls", Speed: 3}, 13),
		withScore(scores.Table{Mode: "classic", Speed: 6}, 57),
		withScore(scores.Table{Mode: "together", Speed: 6, Players: 3}, 8),
		withScore(scores.Table{Mode: "together", Speed: 6, Players: 2}, 7),
		withScore(scores.Table{Mode: "maze", Speed: 6, Maze: "5eed"}, 347),
		withScore(mix("flip,keys", 6), 90), withScore(mix("wrap", 6), 9), withScore(mix("", 6), 1),
		withScore(future, 2),
	)
	for tab, want := range map[string][]string{
		"Arcade":   {"No twists", "Wrap", "Flip + Keys"},
		"Today":    nil,
		"Classic":  {"Classic", "Walls", "Walls", "Arcade", "golf"},
		"Together": {"2 players", "3 players"},
		"Mazes":    {"Gone"},
	} {
		p.FromHome("Records")
		p.Click(tab)
		if !slices.Equal(rows(p), want) {
			t.Errorf("%s has %q, want %q", tab, rows(p), want)
		}
	}
	p.FromHome("Records")
	p.Click("Classic")
	p.Sees("Classic|Normal|57", "Walls|3 steps/s|13|Walls|9 steps/s|19")
}

func TestTheSummaryNamesTheNextTargetOfTheRowInFocus(t *testing.T) {
	p := openRecords(t, withScore(mix("", 6), 13), withScore(mix("wrap", 6), 30), withScore(mix("flip,keys", 1), 30))
	p.Sees("Silver at 25", "1.|13")
	p.Press("Down")
	p.Sees("Gold at 42", "1.|30")
	p.Press("Down")
	p.Sees("Turn-based")
	p.DoesNotSee(" at ")
}

func TestOnlyTheMixesInViewHaveTheirMedalsWorkedOut(t *testing.T) {
	var asked atomic.Int32
	p := openRecords(t, func(c *game.Config) {
		for _, twists := range []string{"", "wrap", "flip", "keys", "warp"} {
			for speed := 4; speed <= 10; speed++ {
				withScore(mix(twists, speed), 5)(c)
			}
		}
		c.Bots.MixMedals = func(context.Context, trial.Mix) trial.Medals {
			asked.Add(1)
			return trial.Medals{Bronze: 1, Silver: 2, Gold: 3}
		}
	})
	inView := 0
	for _, c := range p.Layout().Controls[1:] {
		if !c.Visible.Empty() {
			inView++
		}
	}
	if int(asked.Load()) != inView || inView >= 35 {
		t.Errorf("%d mixes were tried for %d rows in view", asked.Load(), inView)
	}
}

func TestARowWatchesItsBestGameAndListsTimesAndSplits(t *testing.T) {
	p := gametest.NewPlayer(t, match.Arcade)
	gametest.ReachScore(p, 10)
	split := match.Clock(p.Board().Elapsed())
	gametest.ReachScore(p, 11)
	whole := match.Clock(p.Board().Elapsed())
	p.Run(2)
	p = p.Relaunch()
	p.FromHome("Records", "No twists+")
	p.Sees("11|"+whole+"|Today|10 in "+split, "Watch")
	p.FromHome("Records", "No twists")
	if !p.UI.Nav.Game().Watched {
		t.Errorf("Enter led to %q", p.Text())
	}
}

func TestAPastDaysGameIsFiledUnderToday(t *testing.T) {
	past := challenge.Daily(time.Date(2025, 12, 25, 0, 0, 0, 0, time.UTC))
	past.TurnBased = true
	p := openRecords(t, withScore(profile.TableOf(past), 2), func(c *game.Config) {
		c.Scores.PutDailyMedal(past.Day, trial.Bronze)
	})
	p.Sees("2025-12-25", "Turn-based", "Silver at 3")
	p.Click("Arcade")
	p.Sees("There are no scores yet.")
}

func tenYearsOfDailyGames(c *game.Config) {
	for day := range 3653 {
		date := time.Date(2016, 1, 1+day, 12, 0, 0, 0, time.UTC)
		setup := challenge.Daily(date)
		for try := range 5 {
			setup.Started = date.Add(time.Duration(try) * time.Minute)
			c.Scores.Put(scores.Entry{Table: profile.TableOf(setup), Score: 10 + try, Date: setup.Started})
		}
	}
}

func TestTenYearsOfDaysAreOneListWithTheNewestFirst(t *testing.T) {
	p := openRecords(t, tenYearsOfDailyGames)
	if labels := rows(p); labels[0] != "2025-12-31" || len(labels) > 20 {
		t.Fatalf("got %q", labels)
	}
	p.Press("Up", "Up", "Enter")
	p.Sees("2016-01-01", "1.|14", "5.|10")
}

// BenchmarkOpenRecords opens Records and moves down a row, with ten years of daily games.
func BenchmarkOpenRecords(b *testing.B) {
	config := gametest.BenchmarkConfig(b)
	tenYearsOfDailyGames(&config)
	g := game.New(config, gametest.ViewOf(700, 700))
	canvas := scene.NewCanvas(config.Font)
	for b.Loop() {
		g.UI().Nav.Go(route.Home{})
		g.UI().Nav.Go(route.Records{})
		g.Handle(control.Input{Kind: control.PadPressed, Pad: 1, Action: control.Down})
		g.Draw(canvas)
	}
}

func TestASavedReplayIsListedWatchedAndDeleted(t *testing.T) {
	walls := func(p *gametest.Player) {
		gametest.ReachScore(p, 2)
		p.Run(100)
	}
	puzzle := func(p *gametest.Player) {
		gametest.OpenPuzzle(p, gametest.ShippedPuzzle(1, 1))
		gametest.MakeMoves(p, gametest.FirstInPar)
	}
	for _, test := range []struct {
		play           func(*gametest.Player)
		name, standing string
	}{{walls, "Walls", "score 2"}, {puzzle, "First bite", fmt.Sprint(len(gametest.FirstInPar), " moves")}} {
		p := gametest.NewPlayer(t, match.Walls)
		test.play(p)
		p = p.Relaunch()
		p.FromHome("Records", "Last game")
		p.Press("Escape")
		p.Choose("Save replay")
		p.DoesNotSee(p.Computer.Dirs.Data)
		p.FromHome("Records")
		p.Click("Saved replays")
		p.Sees("Last game", "Demo", test.standing, "The files are in")
		p.Choose(test.name)
		if !p.UI.Nav.Game().Watched {
			t.Fatalf("Enter led to %q", p.Text())
		}
		p.Press("Escape")
		p.Choose("Stop watching")
		p.Press("Space", "Enter") // The focus starts on Cancel.
		p.Sees(test.standing)
		p.Press("Space")
		p.Choose("Delete")
		p.DoesNotSee(test.standing)
		if left, _ := filepath.Glob(filepath.Join(p.Computer.Dirs.Kept(), "*.replay")); len(left) > 0 {
			t.Errorf("%q is left", left)
		}
	}
}
