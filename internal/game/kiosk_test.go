package game

import (
	"image"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"snake/internal/control"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/text/locale"
)

func inKiosk(c *Config) {
	c.Kiosk = true
	c.Idle = time.Minute
	c.Settings.Fullscreen = true
}

// idle lets time pass with no input and no tick.
func (p *player) idle(d time.Duration) {
	p.At(p.ui.Clock + d)
	p.settle()
}

func (p *player) pressWithCtrl(name string) {
	key, _ := control.ParseKey(name)
	p.send(control.Input{Kind: control.KeyPressed, Key: control.Keystroke{Position: key, Ctrl: true}})
}

// filesOnDisk gives the time at which each file was last written.
func (p *player) filesOnDisk() map[string]time.Time {
	p.t.Helper()
	p.store.Flush()
	files := map[string]time.Time{}
	err := filepath.WalkDir(p.computer.dirs.Data, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := os.Stat(path)
		if err == nil {
			files[path] = info.ModTime()
		}
		return err
	})
	if err != nil {
		p.t.Fatal(err)
	}
	return files
}

func TestAVisitorHasNoWayOutOfAKiosk(t *testing.T) {
	p := newPlayer(t, match.Classic, inKiosk)
	p.sees("Arcade", "Settings")
	p.doesNotSee("Quit")
	p.doesNotSee("Make your own")

	p.pressWithCtrl("Q")
	p.send(control.Input{Kind: control.Closed})
	p.press("F11", "Escape")
	p.SetFullscreen(false)
	p.send(control.Input{Kind: control.Dropped, Path: "/some/file"})
	p.clipboard = "/some/file"
	p.pressWithCtrl("V")
	p.Notify("cannot save /some/file")
	if status := p.Status(); p.hasQuit || !status.Fullscreen || !status.Grab || !p.isOnHome() {
		t.Errorf("quit: %v, status: %+v, screen: %q", p.hasQuit, status, p.text())
	}
	p.doesNotSee("/some/file")
	p.choose("Settings")
	p.doesNotSee("Full screen")

	p.Quit()
	p.settle()
	if !p.hasQuit {
		t.Error("a signal must still end the game")
	}
}

func TestAVisitorCanOnlyWatchTheOwnersReplay(t *testing.T) {
	owner := newPlayer(t, match.Walls)
	owner.press("Up")
	owner.run(100)
	owner.press("Escape")
	owner.choose("Save replay")
	owner.quit()

	p := owner.computer.launch(t, match.Classic, inKiosk)
	p.choose("Replays")
	p.choose("Walls")
	p.sees("Watch")
	p.doesNotSee("Delete")
	p.doesNotSee("Where is the file?")
}

func TestTheEndOfAVisitForgetsAllButRecords(t *testing.T) {
	p := newPlayer(t, match.Classic, inKiosk)
	p.choose("Classic")
	p.reachScore(5)
	p.fromHome()
	p.sees("Continue")
	p.choose("Settings", "Language", "Deutsch")
	p.press("M")

	p.idle(time.Minute - time.Second)
	if p.betweenVisits() {
		t.Fatal("the visit has ended early")
	}
	p.idle(time.Second)
	p.sees("Press any button to play")
	p.press("X")
	p.sees("High score 5")
	p.doesNotSee("Continue")
	if p.ui.Language != locale.English || p.settings.Muted {
		t.Errorf("the next visitor gets %+v", p.settings.Settings)
	}

	p.store.Flush()
	owner := p.computer.launch(t, match.Classic, onHome)
	owner.sees("High score 5")
	owner.doesNotSee("Continue")
}

func TestAGameLeftRunningEndsTheVisit(t *testing.T) {
	p := newPlayer(t, match.Classic, inKiosk)
	p.choose("Classic")
	p.press("Right")
	p.run(6*60 + 1)
	p.sees("Press any button to play")
}

func TestAStuckKeyEndsTheVisitAndBeginsNoOther(t *testing.T) {
	p := newPlayer(t, match.Classic, inKiosk)
	key, _ := control.ParseKey("Down")
	for range 70 {
		p.send(control.Input{Kind: control.KeyPressed, Key: control.Keystroke{Position: key, Repeat: true}})
	}
	p.sees("Press any button to play")
}

func TestAnyPressBringsHomeAndDoesNothingElse(t *testing.T) {
	onATile := image.Pt(200, 220)
	for name, press := range map[string]func(*player){
		"key":    func(p *player) { p.press("Enter") },
		"button": func(p *player) { p.pressPad(1, control.Confirm) },
		"touch":  func(p *player) { p.clickAt(onATile) },
	} {
		p := newPlayer(t, match.Classic, inKiosk)
		p.idle(time.Minute)
		p.send(control.Input{Kind: control.Pointed, At: onATile})
		p.sees("to play")
		press(p)
		if !p.isOnHome() {
			t.Errorf("a %s leads to %q", name, p.text())
		}
	}
}

func TestBotsPlayGameAfterGameInSilenceAndWriteNothing(t *testing.T) {
	p := newPlayer(t, match.Classic, inKiosk)
	p.idle(time.Minute)
	before := p.filesOnDisk()
	screens := len(p.Screens())
	games := map[*match.Match]bool{}
	for ticks := 0; len(games) < 3; ticks++ {
		if ticks == 10_000 || p.ui.Nav.Game().Phase != screen.Running {
			t.Fatalf("the bots have stopped at %q", p.text())
		}
		games[p.board()] = true
		p.run(1)
	}
	if len(p.heard) > 0 || p.Volume() > 0 || len(p.Screens()) != screens {
		t.Errorf("heard %v at volume %d, with %d screens", p.heard, p.Volume(), len(p.Screens()))
	}
	if after := p.filesOnDisk(); !maps.Equal(before, after) {
		t.Errorf("the files have changed from %v to %v", before, after)
	}
}

func TestAMonkeyNeverGetsOutOfAKiosk(t *testing.T) {
	kiosk := wholeGame()
	kiosk.launch = func(m *monkey) *player { return m.computer.launch(m.t, match.Classic, inKiosk) }
	kiosk.check = func(m *monkey) {
		if m.hasQuit || !m.Status().Fullscreen {
			m.t.Fatal("the monkey has quit or left full screen")
		}
		if m.Status().Title == "Snake - Enter a code" { // whose Delete is for a character
			return
		}
		path := m.computer.dirs.Data
		for _, forbidden := range []string{path, "Delete", "Quit", "Make your own", "Where is the file?"} {
			if strings.Contains(m.text(), forbidden) {
				m.t.Fatalf("the monkey sees %q in %q", forbidden, m.text())
			}
		}
	}
	for seed := range uint64(8) {
		seen := kiosk.release(t, seed, 700)
		if seen["*workshop.Editor"] {
			t.Fatalf("monkey %d has reached the editor", seed)
		}
	}
}

func TestOnlyAVisitorKeepsAVisitGoing(t *testing.T) {
	p := newPlayer(t, match.Classic, inKiosk)
	for range 35 {
		p.send(control.Input{}) // The loop sends this for a window event or a finished write.
		p.send(control.Input{Kind: control.FocusLost})
	}
	p.sees("Press any button to play")
}

func TestAMutedKioskStaysMutedForEveryVisitor(t *testing.T) {
	p := newPlayer(t, match.Classic, inKiosk, func(c *Config) { c.Muted = true })
	p.press("M")
	p.idle(time.Minute)
	p.press("X")
	if p.Volume() != 0 {
		t.Errorf("the next visitor gets a volume of %d", p.Volume())
	}
}
