package play_test

import (
	"image"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"testing"

	"snake/internal/control"
	"snake/internal/game/gametest"
	"snake/internal/game/screen"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
)

// filesOf is all that a player has on disk.
func filesOf(p *gametest.Player) map[string]string {
	p.Store.Flush()
	files := map[string]string{}
	err := filepath.WalkDir(p.Computer.Dirs.Data, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(path)
		files[path] = string(data)
		return err
	})
	if err != nil {
		p.T.Fatal(err)
	}
	return files
}

func TestPracticeWaitsBeforeTheCrashAndCanBeRepeated(t *testing.T) {
	p := gametest.NewPlayer(t, match.Arcade)
	gametest.CrashEast(p)
	crashed := p.Board()
	for range 3 {
		p.Choose("Practise")
		p.Sees("Practice", "The arrow shows the way out.")
		if p.Pace() != 0 || p.Board().Over() || len(p.Screens()) != 3 {
			t.Fatalf("a pace of %v, on %d screens: %q", p.Pace(), len(p.Screens()), p.Text())
		}
		steps := p.Board().Steps()
		p.PressPad(1, control.Confirm)
		if p.Board().Steps() != steps+1 || p.Board().Over() {
			t.Fatalf("the arrow's move gave %q", p.Text())
		}
		p.Run(100)
		p.Sees("Practice does not count")
	}
	p.Choose("Stop practising")
	if p.Board() != crashed || p.UI.Nav.Game().Phase != screen.Ended {
		t.Errorf("came back to %q", p.Text())
	}
}

func TestPracticeChangesNothingThatIsSaved(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.FromHome()
	today := challenge.Daily(p.Computer.Clock)
	today.Variant = match.DefaultVariant()
	for _, setup := range []match.Setup{today, {Mode: match.Arcade}, gametest.CampaignMaze(1)} {
		p.Pick(setup)
		p.Press("Right")
		p.Run(6)
		p.Press("Down", "Left", "Up")
		p.Run(1000)
		before := filesOf(p)
		p.Choose("Practise")
		for tick := 0; tick < 300 && !p.Board().Over(); tick++ {
			gametest.ChaseApple(p, 1)
		}
		if p.Board().Eaten() < 2 {
			t.Fatalf("%s: nothing was gained: %q", setup.Mode, p.Text())
		}
		p.Send(control.Input{Kind: control.FocusLost})
		p.FromHome()
		if !maps.Equal(filesOf(p), before) {
			t.Errorf("%s: the files have changed", setup.Mode)
		}
	}
}

func TestOnlyACrashInArcadeOrAMazeCanBePractised(t *testing.T) {
	gametest.Crashed(t).DoesNotSee("Practise")
}

func TestAClickTakesTheArrowsMove(t *testing.T) {
	p := gametest.NewPlayer(t, match.Arcade)
	gametest.CrashEast(p)
	p.Click("Practise")
	p.Sees("Swipe or drag: move")
	steps := p.Board().Steps()
	p.ClickAt(image.Pt(350, 350))
	if p.Board().Steps() != steps+1 || p.Board().Over() {
		t.Errorf("got %q", p.Text())
	}
}
