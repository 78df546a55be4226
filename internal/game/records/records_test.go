package records_test

import (
	"path/filepath"
	"testing"
	"time"

	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/game/route"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/player/scores"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

func entries(p *gametest.Player) (rows []widget.Row) {
	for _, row := range p.Panel().Rows {
		if row.Kind == widget.Entry {
			rows = append(rows, row)
		}
	}
	return rows
}

func TestRecordsGoFromKindsToTables(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, func(c *game.Config) {
		c.Scores.Put(scores.Entry{Table: scores.Table{Mode: "classic", Speed: 6}, Score: 57})
		for _, speed := range []int{3, 9} {
			c.Scores.Put(scores.Entry{Table: scores.Table{Mode: "walls", Speed: speed}, Score: speed + 10})
		}
	})
	p.FromHome("Records")
	p.Sees("Best 57", "Best 19 · 2 tables")
	p.Choose("Walls", "Walls: 13")
	p.Sees("3 steps/s")
	p.FromHome("Records", "Classic")
	if rows := entries(p); len(rows) != 1 || rows[0].Values[0] != "57" {
		t.Errorf("got %+v", rows)
	}
}

func TestATableMarksThePresentGame(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls)
	p.ReachScore(2)
	p.Run(100)
	p.Press("Enter")
	p.ReachScore(1)
	p.FromHome("Records", "Walls")
	rows := entries(p)
	if len(rows) != 2 || rows[0].Marked || !rows[1].Marked || rows[1].Label != "2" || rows[1].Values[0] != "1" {
		t.Errorf("got %+v", rows)
	}
}

func TestAnArcadeTableHasTimesAndSplits(t *testing.T) {
	p := gametest.NewPlayer(t, match.Arcade)
	p.ReachScore(10)
	split := match.Clock(p.Board().Elapsed())
	p.ReachScore(11)
	whole := match.Clock(p.Board().Elapsed())
	p.Run(2)
	p = p.Relaunch()
	p.FromHome("Records", "Arcade")
	p.Sees("Time|To 10|Date", "11|"+whole+"|"+split)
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

func TestTenYearsOfRecordsAreDividedByMonth(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, tenYearsOfDailyGames)
	p.FromHome("Records", "Daily game")
	if rows := len(p.Panel().Rows); rows != 120+1 {
		t.Fatalf("%d rows", rows)
	}
	p.Choose("2025-11", "2025-11-28: 14")
	if len(entries(p)) != 5 {
		t.Errorf("got %q", p.Text())
	}
}

// BenchmarkOpenRecords opens Home, the overview and the longest list, with ten years of daily games.
func BenchmarkOpenRecords(b *testing.B) {
	config := gametest.BenchmarkConfig(b)
	tenYearsOfDailyGames(&config)
	g := game.New(config, gametest.ViewOf(700, 700))
	canvas := scene.NewCanvas(config.Font)
	for b.Loop() {
		g.UI().Nav.Go(route.Home{})
		g.UI().Nav.Go(route.Records{})
		g.Handle(control.Input{Kind: control.PadPressed, Pad: 1, Action: control.Confirm})
		g.Draw(canvas)
	}
}

func TestASavedReplayIsListedWatchedAndDeleted(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls)
	p.ReachScore(2)
	p.Run(100)
	p.Press("Escape")
	p.Choose("Save replay")
	p.DoesNotSee(p.Computer.Dirs.Data)
	p.FromHome("Replays")
	p.Sees("Last game", "Demo", "score 2")
	p.Choose("Walls", "Watch")
	p.Sees("Replay ×1")
	p.Press("Escape")
	p.Choose("Stop watching", "Where is the file?")
	p.Sees("walls-2026")
	p.Choose("Back", "Delete")
	p.Press("Enter") // the cursor starts on Cancel
	p.Choose("Delete", "Delete")
	p.DoesNotSee("score 2")
	if left, _ := filepath.Glob(filepath.Join(p.Computer.Dirs.Data, "saved", "*.replay")); len(left) > 0 {
		t.Errorf("%q is left", left)
	}
}
