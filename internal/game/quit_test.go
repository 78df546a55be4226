package game

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"snake/internal/control"
	"snake/internal/game/pages"
	"snake/internal/modes/match"
	"snake/internal/player/store"
)

// lockFiles lists the files that the store must open before it writes in any of its folders.
func (pc *computer) lockFiles() (paths []string) {
	for _, dir := range []string{pc.dirs.Data, pc.dirs.Replays(), pc.dirs.Kept(), pc.dirs.Mazes()} {
		paths = append(paths, filepath.Join(dir, ".lock"))
	}
	return paths
}

// fillDisk makes every write fail, as on a full disk, while reading still works. It does so by turning each lock
// file into a link that leads nowhere.
func (p *player) fillDisk() {
	p.store.Flush()
	p.computer.diskIsFull = true
	p.computer.expectsWarnings.Store(true)
	for _, path := range p.computer.lockFiles() {
		err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.RemoveAll(path), os.Symlink("no/where", path))
		if err != nil {
			p.t.Fatal(err)
		}
	}
}

// freeDisk undoes fillDisk.
func (p *player) freeDisk() {
	p.store.Flush()
	p.computer.diskIsFull = false
	for _, path := range p.computer.lockFiles() {
		if err := os.RemoveAll(path); err != nil {
			p.t.Fatal(err)
		}
	}
}

// askedBeforeQuitting is a player who has scored 2 on a full disk, and has then tried to quit.
func askedBeforeQuitting(t *testing.T) *player {
	p := newPlayer(t, match.Walls)
	p.fillDisk()
	p.reachScore(2)
	p.quit()
	p.sees("Not saved", "new scores", "Try again", "Quit anyway")
	p.wantQuit(false)
	return p
}

func (p *player) wantQuit(want bool) {
	p.t.Helper()
	if p.hasQuit != want {
		p.t.Fatalf("the game has quit: %v, showing %q", p.hasQuit, p.text())
	}
}

func TestTryAgainQuitsOnceEverythingIsSaved(t *testing.T) {
	p := askedBeforeQuitting(t)
	p.choose("Try again")
	p.sees("still cannot be saved")
	p.wantQuit(false)
	p.freeDisk()
	p.choose("Try again")
	p.wantQuit(true)
	p.wantWaiting(2)
	if p.savedScores().Overview()[0].Best.Score != 2 {
		t.Errorf("saved %+v", p.savedScores())
	}
}

func TestTryAgainShowsTheLatestCause(t *testing.T) {
	p := askedBeforeQuitting(t)
	page := (&pages.Pages{UI: p.ui}).Unsaved(store.Unsaved{Scores: true, Err: errors.New("an earlier cause")})
	p.ui.OpenMenu(page)
	p.sees("an earlier cause")
	p.choose("Try again")
	p.doesNotSee("an earlier cause")
}

func TestQuitAnyway(t *testing.T) {
	p := askedBeforeQuitting(t)
	p.choose("Quit anyway")
	p.wantQuit(true)
}

func TestClosingAgainQuitsButADoubleClickDoesNot(t *testing.T) {
	p := askedBeforeQuitting(t)
	p.Handle(control.Input{Kind: control.Closed})
	p.settle()
	p.wantQuit(false)
	p.quit()
	p.wantQuit(true)
}

func TestGoingBackFromTheQuestionPlaysOnWithTheSameGame(t *testing.T) {
	p := askedBeforeQuitting(t)
	p.press("Escape")
	p.sees("Paused")
	if games := p.Mazes().Saved.All(); len(games) > 0 {
		t.Errorf("the game on the board also waits, as %s", games[0].Name)
	}
	p.reachScore(3)
	p.freeDisk()
	p.quit()
	p.wantQuit(true)
	p.wantWaiting(3)
}
