package game

import (
	"path/filepath"
	"testing"
	"time"

	"snake/internal/control"
	"snake/internal/game/route"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/player/scores"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

func (p *player) entries() (rows []widget.Row) {
	for _, row := range p.panel().Rows {
		if row.Kind == widget.Entry {
			rows = append(rows, row)
		}
	}
	return rows
}

func TestRecordsGoFromKindsToTables(t *testing.T) {
	p := newPlayer(t, match.Classic, func(c *Config) {
		c.Scores.Put(scores.Entry{Table: scores.Table{Mode: "classic", Speed: 6}, Score: 57})
		for _, speed := range []int{3, 9} {
			c.Scores.Put(scores.Entry{Table: scores.Table{Mode: "walls", Speed: speed}, Score: speed + 10})
		}
	})
	p.fromHome("Records")
	p.sees("Best 57", "Best 19 · 2 tables")
	p.choose("Walls", "Walls: 13")
	p.sees("3 steps/s")
	p.fromHome("Records", "Classic")
	if rows := p.entries(); len(rows) != 1 || rows[0].Values[0] != "57" {
		t.Errorf("got %+v", rows)
	}
}

func TestATableMarksThePresentGame(t *testing.T) {
	p := newPlayer(t, match.Walls)
	p.reachScore(2)
	p.run(100)
	p.press("Enter")
	p.reachScore(1)
	p.fromHome("Records", "Walls")
	rows := p.entries()
	if len(rows) != 2 || rows[0].Marked || !rows[1].Marked || rows[1].Label != "2" || rows[1].Values[0] != "1" {
		t.Errorf("got %+v", rows)
	}
}

func TestAnArcadeTableHasTimesAndSplits(t *testing.T) {
	p := newPlayer(t, match.Arcade)
	p.reachScore(10)
	split := match.Clock(p.board().Elapsed())
	p.reachScore(11)
	whole := match.Clock(p.board().Elapsed())
	p.run(2)
	p = p.relaunch()
	p.fromHome("Records", "Arcade")
	p.sees("Time|To 10|Date", "11|"+whole+"|"+split)
}

func tenYearsOfDailyGames(c *Config) {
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
	p := newPlayer(t, match.Classic, tenYearsOfDailyGames)
	p.fromHome("Records", "Daily game")
	if rows := len(p.panel().Rows); rows != 120+1 {
		t.Fatalf("%d rows", rows)
	}
	p.choose("2025-11", "2025-11-28: 14")
	if len(p.entries()) != 5 {
		t.Errorf("got %q", p.text())
	}
}

// BenchmarkOpenRecords opens Home, the overview and the longest list, with ten years of daily games.
func BenchmarkOpenRecords(b *testing.B) {
	config := benchmarkConfig(b)
	tenYearsOfDailyGames(&config)
	g := New(config, viewOf(700, 700))
	canvas := scene.NewCanvas(config.Font)
	for b.Loop() {
		g.ui.Nav.Go(route.Home{})
		g.ui.Nav.Go(route.Records{})
		g.act(control.Confirm)
		g.Draw(canvas)
	}
}

func TestASavedReplayIsListedWatchedAndDeleted(t *testing.T) {
	p := newPlayer(t, match.Walls)
	p.reachScore(2)
	p.run(100)
	p.press("Escape")
	p.choose("Save replay")
	p.doesNotSee(p.computer.dirs.Data)
	p.fromHome("Replays")
	p.sees("Last game", "Demo", "score 2")
	p.choose("Walls", "Watch")
	p.sees("Replay ×1")
	p.press("Escape")
	p.choose("Stop watching", "Where is the file?")
	p.sees("walls-2026")
	p.choose("Back", "Delete")
	p.press("Enter") // the cursor starts on Cancel
	p.choose("Delete", "Delete")
	p.doesNotSee("score 2")
	if left, _ := filepath.Glob(filepath.Join(p.computer.dirs.Data, "saved", "*.replay")); len(left) > 0 {
		t.Errorf("%q is left", left)
	}
}
