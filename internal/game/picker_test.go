package game

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snake/internal/control"
	"snake/internal/game/screen"
	"snake/internal/modes/bot"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/modes/trial"
	"snake/internal/player/effect"
	"snake/internal/player/scores"
	"snake/internal/world"
)

const yard = "; mine\n#######\n#.....#\n#.S...#\n#.....#\n#.....#\n#######\n"

func (h *home) writeMaze(t *testing.T, name, text string) (path string) {
	t.Helper()
	path = filepath.Join(h.dirs.Mazes(), name)
	if err := errors.Join(os.MkdirAll(h.dirs.Mazes(), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
		t.Fatal(err)
	}
	return path
}

func (p *player) openPicker() {
	p.t.Helper()
	p.fromHome("Mazes")
}

func TestPickerListsTheFolderAndReadsOnlyWhatIsInView(t *testing.T) {
	p := newPlayer(t, match.Classic)
	for i := range 500 {
		p.home.writeMaze(t, fmt.Sprintf("m%03d.txt", i), yard)
	}
	p.home.writeMaze(t, "Broken.txt", strings.Replace(yard, ".S.", "1S.", 1))
	p.home.writeMaze(t, "m000.txt.kept-1", yard)
	p.openPicker()
	p.press("Up", "Right")
	p.sees("Draw your own", "Broken.txt", "portal 1 has no other end")
	if p.mazesRead > 20 {
		t.Errorf("%d files were read", p.mazesRead)
	}
	for range 150 {
		p.press("Down")
	}
	p.sees("m499")
	for range 499 {
		p.press("Left")
	}
	p.press("Enter")
	p.sees("0/10|m000")
}

func TestPickerByPointer(t *testing.T) {
	p := newPlayer(t, match.Classic, func(c *Config) { c.Scores.MazesCleared = 1 })
	p.openPicker()
	p.click("5. Crossroads")
	p.sees("Clear maze 4")
	p.click("▼")
	p.doesNotSee("1. Open field")
	p.click("▲")
	p.click("2. Two hedges")
	p.sees("0/8|2. Two hedges")
}

func TestMedalsGoByTheBestScoreOfAClearedLevel(t *testing.T) {
	levels := maze.Levels()
	var saved scores.Scores
	for i, score := range []func(trial.Medals) int{
		func(m trial.Medals) int { return m.Gold }, func(m trial.Medals) int { return m.Gold - 1 },
		func(m trial.Medals) int { return m.Silver - 1 }, func(m trial.Medals) int { return m.Gold },
	} {
		medals, _ := trial.CampaignMedals(levels[i])
		saved.Put(scores.Entry{Table: scores.Table{Mode: "maze", Speed: 9, Maze: levels[i].ID()}, Score: score(medals)})
	}
	saved.MazesCleared = 3
	p := newPlayer(t, match.Classic, func(c *Config) { c.Scores = saved })
	for i, want := range []trial.Medal{trial.Gold, trial.Silver, trial.Bronze, trial.NoMedal} {
		if got := p.screens.games.Campaign.Medal(levels[i]); got != want {
			t.Errorf("level %d has %v", i+1, got)
		}
	}
}

// clearMaze lets the bot steer.
func (p *player) clearMaze() {
	mazer := bot.NewMazer(p.board().Level.Rules())
	for p.own().Phase != screen.Ended {
		keys := map[world.Dir]control.Action{world.North: control.Up, world.East: control.Right, world.South: control.Down, world.West: control.Left}
		before := p.board().Steps()
		if action, ok := keys[mazer.Turn(p.board().World, 0)]; ok {
			p.pressPad(1, action)
		}
		if p.board().Steps() == before {
			p.run(1)
		}
	}
}

func TestAClearedLevelOffersTheNextAndARetry(t *testing.T) {
	p := newPlayer(t, match.Maze)
	p.clearMaze()
	p.sees("Maze cleared!", "medal", "Next maze")
	p.click("Play again")
	p.sees("1. Open field", "Best ")
}

func TestTheLastLevelLeadsToTheEnding(t *testing.T) {
	p := newPlayer(t, match.Maze, func(c *Config) { c.Scores.MazesCleared = 29 })
	p.clearMaze()
	p.sees("All mazes cleared!")
	p.press("Enter")
	p.sees("The garden is yours", "of 30")
}

func TestAMazeThatTheBotCannotClearOpensWithAWarning(t *testing.T) {
	p := newPlayer(t, match.Maze, func(c *Config) { c.Level = ring(t, "Ring", "3") })
	for _, e := range p.Effects() {
		if try, ok := e.(effect.TryMaze); ok {
			try.Then(trial.Result{Games: 20})
		}
	}
	p.sees("could not clear", "0/3")
}

func TestANameThatNoFontHasGivesWayToTheFiles(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.drop(p.home.writeMaze(t, "plain.txt", "name: \U000F0001\U000F0002\n"+yard))
	p.sees("0/10|plain")
}
