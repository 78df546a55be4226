package game_test

import (
	"errors"
	"testing"

	"snake/internal/control"
	"snake/internal/game/gametest"
	"snake/internal/game/pages"
	"snake/internal/modes/match"
	"snake/internal/player/store"
)

// askedBeforeQuitting is a player who has scored 2 on a full disk, and has then tried to quit.
func askedBeforeQuitting(t *testing.T) *gametest.Player {
	p := gametest.NewPlayer(t, match.Walls)
	p.FillDisk()
	p.ReachScore(2)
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
	p.FreeDisk()
	p.Choose("Try again")
	wantQuit(p, true)
	p.WantWaiting(2)
	if p.SavedScores().Overview()[0].Best.Score != 2 {
		t.Errorf("saved %+v", p.SavedScores())
	}
}

func TestTryAgainShowsTheLatestCause(t *testing.T) {
	p := askedBeforeQuitting(t)
	page := (&pages.Pages{UI: p.UI}).Unsaved(store.Unsaved{Scores: true, Err: errors.New("an earlier cause")})
	p.UI.OpenMenu(page)
	p.Sees("an earlier cause")
	p.Choose("Try again")
	p.DoesNotSee("an earlier cause")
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
	p.ReachScore(3)
	p.FreeDisk()
	p.CloseWindow()
	wantQuit(p, true)
	p.WantWaiting(3)
}
