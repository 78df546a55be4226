package e2e

import (
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"snake/internal/world"
	"snake/tools/rig"
)

const (
	settingsFile = ".config/snake/settings.toml"
	scoresFile   = ".local/share/snake/scores.json"
)

var (
	white = color.RGBA{255, 255, 255, 255}
	alert = color.RGBA{255, 110, 70, 255}
)

func awaitFile(t *testing.T, d *rig.Desktop, name, text string) {
	t.Helper()
	rig.Until(t, name+" to hold "+text, func() bool {
		data, _ := os.ReadFile(filepath.Join(d.Home, name))
		return strings.Contains(string(data), text)
	})
}

func writeFile(t *testing.T, d *rig.Desktop, name, text string) (path string) {
	t.Helper()
	path = filepath.Join(d.Home, name)
	rig.Check(t, os.MkdirAll(filepath.Dir(path), 0o755))
	rig.Check(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

func awaitColour(t *testing.T, p *rig.Program, c color.RGBA, atLeast int) {
	t.Helper()
	rig.Until(t, "a colour on screen", func() bool { return rig.Count(p.Picture(), c) >= atLeast })
}

func TestScoreOutlivesAKill(t *testing.T) {
	onEveryRenderer(t, func(t *testing.T, r renderer) {
		d := desktop(t)
		p := r.launch(d, "--mode", "walls", "--speed", "20", "--seed", seedFor(world.Walls(16, 16), ahead))
		p.Press("Right")
		p.AwaitPixel(695, 195, alert) // the stretch of wall that was hit
		awaitFile(t, d, scoresFile, `"score": 1`)
		p.Kill()

		r.launch(d, "--mode", "walls", "--speed", "20").AwaitTitle("Score 0, High score 1")
		r.launch(d, "--mode", "walls").AwaitTitle("Score 0, High score 0")
	})
}

func TestMenuByKeyboardAndMouse(t *testing.T) {
	onEveryRenderer(t, func(t *testing.T, r renderer) {
		d := desktop(t)
		p := r.launch(d, "--speed", "9")
		p.Press("Escape", "Up", "Right", "Right", "Right", "Return") // Home, Settings
		p.Press("period", "Down", "Down", "Right")                   // Picture, Colours
		awaitFile(t, d, settingsFile, `theme = "high-contrast"`)
		awaitColour(t, p, color.RGBA{255, 255, 0, 255}, 2000) // the snake of the preview
		p.Press("comma")
		p.Run("xdotool", "mousemove", "--window", p.ID(), "205", "235", "click", "1") // Volume's left arrow
		awaitFile(t, d, settingsFile, "volume = 70")
		wantNoSetting(t, d, "speed")
		p.Press("Escape", "Right", "Return") // Quit
		if p.ExitCode() != 0 {
			t.Fatal(p.Output())
		}
		r.launch(d).AwaitPixel(350, 9, white)
	})
}

func TestDamagedFileIsAnnouncedAndKept(t *testing.T) {
	onEveryRenderer(t, func(t *testing.T, r renderer) {
		d := desktop(t)
		path := writeFile(t, d, scoresFile, `{"version": 1, "ent`)
		p := r.launch(d)
		awaitColour(t, p, alert, 1000)
		if !strings.Contains(p.Output(), path+": damaged") {
			t.Errorf("printed %q", p.Output())
		}
		p.Press("Right")
		awaitFile(t, d, scoresFile, `"score": 5`)
		awaitFile(t, d, scoresFile+".kept-1", `{"version": 1, "ent`)
	})
}

func TestNoHomeGivesOneWarning(t *testing.T) {
	p := desktop(t).Launch("HOME=", snake)
	p.Press("Right")
	p.AwaitTitle("Size 5")
	quit(t, p)
	if output := p.Output(); strings.Count(output, "\n") != 1 || !strings.Contains(output, "no home") {
		t.Errorf("printed %q", output)
	}
}

// scoreWithNowhereToSave plays until there is a record, while a file stands where the game's folder should be.
func scoreWithNowhereToSave(t *testing.T) (d *rig.Desktop, p *rig.Program, obstacle string) {
	t.Helper()
	d = desktop(t)
	obstacle = writeFile(t, d, filepath.Dir(scoresFile), "")
	p = launchClassic(d, ahead)
	p.Press("Right")
	p.AwaitTitle("Size 6")
	p.Press("space")
	rig.Until(t, "a warning", func() bool { return strings.Contains(p.Output(), "cannot save") })
	return d, p, obstacle
}

// awaitQuestion tries to quit, and waits for the page that says what is not saved.
func awaitQuestion(t *testing.T, p *rig.Program) {
	t.Helper()
	p.Press("ctrl+q")
	awaitColour(t, p, color.RGBA{22, 26, 24, 255}, 20000)
}

func TestAFailedSaveIsTriedAgainWhileTheGameRests(t *testing.T) {
	d, _, obstacle := scoreWithNowhereToSave(t)
	rig.Check(t, os.Remove(obstacle))
	awaitFile(t, d, scoresFile, `"score": 6`)
}

func TestQuittingWithAnUnsavedRecordAsksFirst(t *testing.T) {
	d, p, obstacle := scoreWithNowhereToSave(t)
	awaitQuestion(t, p)
	rig.Check(t, os.Remove(obstacle))
	p.Press("Return") // Try again
	if p.ExitCode() != 0 {
		t.Fatal(p.Output())
	}
	awaitFile(t, d, scoresFile, `"score": 6`)
}

func TestASignalEndsTheGameEvenWithSomethingUnsaved(t *testing.T) {
	_, p, _ := scoreWithNowhereToSave(t)
	rig.Check(t, p.Process.Signal(syscall.SIGTERM))
	if p.ExitCode() != 0 {
		t.Fatal(p.Output())
	}
}

// wantNoSetting checks that the settings file leaves a setting at its default.
func wantNoSetting(t *testing.T, d *rig.Desktop, name string) {
	t.Helper()
	saved, err := os.ReadFile(filepath.Join(d.Home, settingsFile))
	if err != nil || strings.Contains(string(saved), "\n"+name+" = ") {
		t.Errorf("%s is saved in %s, %v", name, saved, err)
	}
}
