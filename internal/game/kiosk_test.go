package game_test

import (
	"fmt"
	"image"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/text/locale"
)

func pressWithCtrl(p *gametest.Player, name string) {
	key, _ := control.ParseKey(name)
	p.Send(control.Input{Kind: control.KeyPressed, Key: control.Keystroke{Position: key, Ctrl: true}})
}

// filesOnDisk gives the time at which each file was last written.
func filesOnDisk(p *gametest.Player) map[string]time.Time {
	p.T.Helper()
	p.Store.Flush()
	files := map[string]time.Time{}
	err := filepath.WalkDir(p.Computer.Dirs.Data, func(path string, entry fs.DirEntry, err error) error {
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
		p.T.Fatal(err)
	}
	return files
}

func TestAVisitorHasNoWayOutOfAKiosk(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, gametest.InKiosk)
	p.Sees("Arcade", "Settings")
	p.DoesNotSee("Quit")
	p.DoesNotSee("Make your own")

	pressWithCtrl(p, "Q")
	p.Send(control.Input{Kind: control.Closed})
	p.Press("F11", "Escape")
	p.SetFullscreen(false)
	p.Send(control.Input{Kind: control.Dropped, Path: "/some/file"})
	p.Clipboard = "/some/file"
	pressWithCtrl(p, "V")
	p.Notify("cannot save /some/file")
	if status := p.Status(); p.HasQuit || !status.Fullscreen || !status.Grab || !p.IsOnHome() {
		t.Errorf("quit: %v, status: %+v, screen: %q", p.HasQuit, status, p.Text())
	}
	p.DoesNotSee("/some/file")
	p.Choose("Settings")
	p.DoesNotSee("Full screen")

	p.Quit()
	p.Settle()
	if !p.HasQuit {
		t.Error("a signal must still end the game")
	}
}

func TestAVisitorCanOnlyWatchTheOwnersReplay(t *testing.T) {
	owner := gametest.NewPlayer(t, match.Walls)
	owner.Press("Up")
	owner.Run(100)
	owner.Choose("Watch")
	owner.Press("Escape")
	owner.Choose("Save replay")
	owner.CloseWindow()

	p := owner.Computer.Launch(t, match.Classic, gametest.InKiosk)
	p.Choose("Records")
	p.Click("Saved replays")
	p.MoveTo("Walls")
	p.Sees("Enter: watch")
	p.DoesNotSee("delete")
	p.DoesNotSee("Delete")
	p.DoesNotSee("Where is the file?")
}

func TestTheEndOfAVisitForgetsAllButRecords(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, gametest.InKiosk)
	p.Choose("Classic")
	gametest.ReachScore(p, 6)
	p.FromHome()
	p.Sees("Continue")
	p.Choose("Settings", "Deutsch")
	p.Press("M")

	p.Idle(time.Minute - time.Second)
	if p.UI.Nav.Game().Watched {
		t.Fatal("the visit has ended early")
	}
	p.Idle(time.Second)
	p.Sees("Press any button to play")
	p.Press("X")
	p.Sees("Best 6")
	p.DoesNotSee("Continue")
	if p.UI.Language != locale.English || p.Settings.Muted {
		t.Errorf("the next visitor gets %+v", p.Settings.Settings)
	}

	p.Store.Flush()
	owner := p.Computer.Launch(t, match.Classic, gametest.OnHome)
	owner.Sees("Best 6")
	owner.DoesNotSee("Continue")
}

func TestAKioskCountsDownAndThePressThatAnswersMakesNoMove(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, gametest.InKiosk)
	gametest.OpenPuzzle(p, gametest.ShippedPuzzle(1, 1))
	p.Idle(49 * time.Second)
	p.DoesNotSee("Still there?")
	for seconds := 10; seconds > 7; seconds-- {
		at, _ := p.VisitDeadline()
		p.Idle(at - p.UI.Clock)
		p.Sees(fmt.Sprintf("Still there?|%d|", seconds))
	}
	p.Press("Right")
	p.DoesNotSee("Still there?")
	p.Sees("0 moves")
}

func TestAGameLeftRunningEndsTheVisit(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, gametest.InKiosk)
	p.Choose("Classic")
	p.Press("Right")
	p.Run(6*60 + 1)
	p.Sees("Press any button to play")
}

func TestAStuckKeyEndsTheVisitAndBeginsNoOther(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, gametest.InKiosk)
	key, _ := control.ParseKey("Down")
	for range 70 {
		p.Send(control.Input{Kind: control.KeyPressed, Key: control.Keystroke{Position: key, Repeat: true}})
	}
	p.Sees("Press any button to play")
}

func TestAnyPressBringsHomeAndDoesNothingElse(t *testing.T) {
	onATile := image.Pt(200, 220)
	for name, press := range map[string]func(*gametest.Player){
		"key":    func(p *gametest.Player) { p.Press("Enter") },
		"button": func(p *gametest.Player) { p.PressPad(1, control.Confirm) },
		"touch":  func(p *gametest.Player) { p.ClickAt(onATile) },
	} {
		p := gametest.NewPlayer(t, match.Classic, gametest.InKiosk)
		p.Idle(time.Minute)
		p.Send(control.Input{Kind: control.Pointed, At: onATile})
		p.Sees("to play")
		press(p)
		if !p.IsOnHome() {
			t.Errorf("a %s leads to %q", name, p.Text())
		}
	}
}

func TestBotsPlayGameAfterGameInSilenceAndWriteNothing(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, gametest.InKiosk)
	p.Idle(time.Minute)
	before := filesOnDisk(p)
	screens := len(p.Screens())
	games := map[*match.Match]bool{}
	for ticks := 0; len(games) < 3; ticks++ {
		if ticks == 10_000 || p.UI.Nav.Game().Phase != screen.Running {
			t.Fatalf("the bots have stopped at %q", p.Text())
		}
		games[p.Board()] = true
		p.Run(1)
	}
	if len(p.Heard) > 0 || p.Volume() > 0 || len(p.Screens()) != screens {
		t.Errorf("heard %v at volume %d, with %d screens", p.Heard, p.Volume(), len(p.Screens()))
	}
	if after := filesOnDisk(p); !maps.Equal(before, after) {
		t.Errorf("the files have changed from %v to %v", before, after)
	}
}

func TestAMonkeyNeverGetsOutOfAKiosk(t *testing.T) {
	kiosk := wholeGame()
	kiosk.launch = func(m *monkey) *gametest.Player { return m.Computer.Launch(m.T, match.Classic, gametest.InKiosk) }
	kiosk.check = func(m *monkey) {
		if m.HasQuit || !m.Status().Fullscreen {
			m.T.Fatal("the monkey has quit or left full screen")
		}
		if m.Status().Title == "Snake - Enter a code" { // whose Delete is for a character
			return
		}
		path := m.Computer.Dirs.Data
		for _, forbidden := range []string{path, "Delete", "Quit", "Make your own", "Where is the file?"} {
			if strings.Contains(m.Text(), forbidden) {
				m.T.Fatalf("the monkey sees %q in %q", forbidden, m.Text())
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
	p := gametest.NewPlayer(t, match.Classic, gametest.InKiosk)
	for range 35 {
		p.Send(control.Input{}) // The loop sends this for a window event or a finished write.
		p.Send(control.Input{Kind: control.FocusLost})
	}
	p.Sees("Press any button to play")
}

func TestAMutedKioskStaysMutedForEveryVisitor(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, gametest.InKiosk, func(c *game.Config) { c.Muted = true })
	p.Press("M")
	p.Idle(time.Minute)
	p.Press("X")
	if p.Volume() != 0 {
		t.Errorf("the next visitor gets a volume of %d", p.Volume())
	}
}
