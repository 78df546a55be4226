package game_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snake/internal/control"
	"snake/internal/game/gametest"
	"snake/internal/modes/match"
)

// askedBeforeQuitting is a player who has scored 2 on a full disk, and has then tried to quit.
func askedBeforeQuitting(t *testing.T) *gametest.Player {
	p := gametest.NewPlayer(t, match.Walls)
	gametest.FillDisk(p)
	gametest.ReachScore(p, 2)
	p.CloseWindow()
	p.Sees("Not saved", "new scores", "Try again", "Quit anyway")
	wantQuit(p, false)
	return p
}

func wantQuit(p *gametest.Player, want bool) {
	p.T.Helper()
	if p.HasQuit != want {
		p.T.Fatalf("the game has quit: %v, showing %q", p.HasQuit, p.Text())
	}
}

func TestTryAgainQuitsOnceEverythingIsSaved(t *testing.T) {
	p := askedBeforeQuitting(t)
	p.Choose("Try again")
	p.Sees("still cannot be saved")
	wantQuit(p, false)
	gametest.FreeDisk(p)
	p.Choose("Try again")
	wantQuit(p, true)
	gametest.WantSavedScores(p, 2)
	if p.SavedScores().Bests()[0].Score != 2 {
		t.Errorf("saved %+v", p.SavedScores())
	}
}

func TestTryAgainShowsTheLatestCause(t *testing.T) {
	p := askedBeforeQuitting(t)
	earlier := p.Text()
	gametest.FreeDisk(p)
	if err := os.Mkdir(filepath.Join(p.Computer.Dirs.Data, ".lock"), 0o755); err != nil {
		t.Fatal(err)
	}
	p.Choose("Try again")
	p.Sees("directory")
	if cause := "no such"; !strings.Contains(earlier, cause) || strings.Contains(p.Text(), cause) {
		t.Errorf("%q became %q", earlier, p.Text())
	}
}

func TestAClickOnEachAnswerDoesWhatItSays(t *testing.T) {
	for answer, want := range map[string]struct {
		sees  string
		quits bool
	}{
		"Try again":   {"still cannot be saved", false},
		"Back":        {"Paused", false},
		"Quit anyway": {"", true},
	} {
		p := askedBeforeQuitting(t)
		p.Click(answer)
		p.Sees(want.sees)
		wantQuit(p, want.quits)
	}
}

func TestQuitAnyway(t *testing.T) {
	p := askedBeforeQuitting(t)
	p.Choose("Quit anyway")
	wantQuit(p, true)
}

func TestClosingAgainQuitsButADoubleClickDoesNot(t *testing.T) {
	p := askedBeforeQuitting(t)
	p.Handle(control.Input{Kind: control.Closed})
	p.Settle()
	wantQuit(p, false)
	p.CloseWindow()
	wantQuit(p, true)
}

func TestGoingBackFromTheQuestionPlaysOnWithTheSameGame(t *testing.T) {
	p := askedBeforeQuitting(t)
	p.Press("Escape")
	p.Sees("Paused")
	if games := p.Mazes().Saved.All(); len(games) > 0 {
		t.Errorf("the game on the board also waits, as %s", games[0].Name)
	}
	gametest.ReachScore(p, 3)
	gametest.FreeDisk(p)
	p.CloseWindow()
	wantQuit(p, true)
	gametest.WantSavedScores(p, 3)
}
