package host_test

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"snake/internal/control"
	"snake/internal/game/gametest"
	"snake/internal/game/route"
	"snake/internal/modes/match"
	"snake/internal/player/replay"
	"snake/internal/world"
)

func TestEveryModeContinuesWhereItStood(t *testing.T) {
	for _, mode := range match.Modes() {
		p := gametest.NewPlayer(t, mode)
		p.ResizeTo(800, 480)
		p.Begin()
		p.Run(4)
		left := p.Board().World

		p = p.Relaunch().Relaunch() // a visit with no move keeps it
		name := mode.Kind().Title
		if mode == match.Maze {
			name = "1. Open field"
		}
		p.Sees("Enter: continue " + name)
		p.Press("Enter")
		p.ResizeTo(900, 900)
		p.Sees("Paused")
		if !reflect.DeepEqual(p.Board().World, left) {
			t.Errorf("%s: it is another game", mode)
		}
	}
}

func TestAGameWithNothingEatenDisplacesNone(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	gametest.ReachScore(p, 7)
	p = p.Relaunch()
	p.Press("Up")
	p = p.Relaunch()
	gametest.WantSavedScores(p, 7)
	gametest.ReachScore(p, 6)
	gametest.WantSavedScores(p.Relaunch(), 6, 7)
}

func TestEachModeHasItsOwnPlace(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls)
	gametest.ReachScore(p, 2)
	p = p.Relaunch()
	p.Press("Up")
	p = p.Relaunch()
	p.Sees("Enter: continue Walls, score 2") // not the one that was barely begun
	p.FromHome("Continue+", "Classic")
	p.Sees("Size 2", "Paused")
}

func TestTwoOpenGamesBothKeepTheirs(t *testing.T) {
	first := gametest.NewPlayer(t, match.Classic)
	gametest.ReachScore(first, 6)
	first = first.Relaunch()
	second := first.Computer.Launch(t, match.Classic)
	for i, p := range []*gametest.Player{first, second} {
		p.Press("Enter")
		gametest.ReachScore(p, 7+i)
		p.CloseWindow()
	}
	gametest.WantSavedScores(second, 7, 8)
}

func TestAResizeResetsClassicButItsRunCanBeContinued(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	gametest.ReachScore(p, 6)
	for _, width := range []int{701, 702} {
		p.ResizeTo(width, 700)
		p.Sees("Size 1", "Enter: continue Classic, score 6")
		gametest.WantSavedScores(p, 6)
		p.Press("Enter")
		p.Sees("Size 6")
	}
}

func TestWallsOutlastsAResize(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls)
	gametest.ReachScore(p, 1)
	p.Press("Space")
	p.ResizeTo(1920, 1080)
	p.Sees("Score 1", "Paused")
	if !gametest.Framed(p) || p.Board().Columns != 16 {
		t.Errorf("got %+v", p.Board().Setup)
	}
	p.Press("Space")
	p.Run(100)
	p.ResizeTo(800, 480)
	p.Sees("You hit the wall")
	gametest.WantSavedScores(p)
	p.Press("Enter")
	if gametest.Framed(p) || p.Board().Columns != 19 {
		t.Errorf("the next game is %+v", p.Board().Setup)
	}
}

func TestASpeedChosenWhileWatchingIsTheDemos(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.Press("Right", "Escape")
	p.FromHome()
	p.UI.Nav.Go(route.Demo{})
	p.Press("Escape")
	p.Choose("Settings", "Speed")
	p.Press("Escape")
	p.Choose("Resume")
	if p.Pace() != 8 {
		t.Errorf("the demo's pace is %v", p.Pace())
	}
	p.Press("Escape")
	p.Choose("Stop watching")
	p.UI.Nav.Go(route.Continue{Game: p.Mazes().Saved.All()[0]})
	p.Sees("Size 2", "Paused")
}

func TestAKillLosesLittle(t *testing.T) {
	for name, interrupt := range map[string]func(*gametest.Player){
		"pause": func(p *gametest.Player) { p.Press("Space") },
		"menu":  func(p *gametest.Player) { p.Press("Escape") },
		"focus": func(p *gametest.Player) { p.Send(control.Input{Kind: control.FocusLost}) },
		"play":  func(p *gametest.Player) { p.Run(30 * 6) },
	} {
		p := gametest.NewPlayer(t, match.Classic)
		gametest.ReachScore(p, 6)
		steps := p.Board().Steps()
		interrupt(p)
		p = p.KillAndRelaunch()
		p.Press("Enter")
		if p.Board().Steps() < steps {
			t.Errorf("%s: %d of %d steps are left", name, p.Board().Steps(), steps)
		}
	}
}

func TestAGameThatIsFinishedDisplacesNone(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls)
	gametest.ReachScore(p, 3)
	p.FromHome("Classic+")
	gametest.ReachScore(p, 1)
	p.Press("Space", "Space")
	gametest.WantSavedScores(p, 1, 3)
	p.Run(100)
	gametest.WantSavedScores(p, 3)
}

func TestKillsDoNotPileGamesUp(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	for score := 6; score <= 9; score++ {
		gametest.ReachScore(p, score)
		p.Press("Space")
		p = p.KillAndRelaunch()
	}
	if games := gametest.SavedMatches(p); len(games) != 2 {
		t.Errorf("%d games wait", len(games))
	}
}

func TestARecordOutlivesAnOlderStateOfItsGame(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls)
	gametest.ReachScore(p, 1)
	p = p.Relaunch()
	p.Press("Enter")
	gametest.ReachScore(p, 2)
	p = p.KillAndRelaunch()
	p.Press("Enter", "Space")
	p.Run(100)
	p.Sees("|1|Best 2|")
	if got := p.SavedReplay("record-walls-6").Scores[0]; got != 2 {
		t.Errorf("the record's replay scores %d", got)
	}
}

func TestTheFirstReleasesSavedGameContinues(t *testing.T) {
	h := gametest.NewComputer(t)
	sample, err := os.ReadFile("../../player/replay/testdata/v1-classic.replay")
	err = errors.Join(err, os.Mkdir(h.Dirs.Replays(), 0o755))
	err = errors.Join(err, os.WriteFile(filepath.Join(h.Dirs.Replays(), "unfinished.replay"), sample, 0o644))
	if err != nil {
		t.Fatal(err)
	}
	p := h.Launch(t, match.Classic)
	p.Sees("Enter: continue Classic, score 82")
	p.Press("Enter", "Space")
	p.Run(1)
	p.CloseWindow()
	if games := gametest.SavedMatches(p); len(games) != 1 || games[0].Steps != 1201 || games[0].Version != 1 {
		t.Errorf("left %+v", games)
	}
}

func TestOpeningScreen(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.Sees("Esc: Home")
	p.DoesNotSee("Enter")
	p.FromHome("Classic+")
	p.Press("Up")
	p.Run(100)

	p = p.Relaunch()
	p.ResizeTo(1920, 1080)
	p.Sees("Size 1", "Esc: Home")
	p.DoesNotSee("Enter")
}

func TestAGameTooLongToSaveSaysSoAndKeepsItsLastState(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.Press("Right")
	for p.Board().Steps() < replay.MaxSteps-1 {
		p.Board().Apply(world.Turns{})
	}
	p.Run(1)
	p.DoesNotSee("too long")
	p.Run(1)
	p.Sees("too long to save")
	p.CloseWindow()
	if games := gametest.SavedMatches(p); len(games) != 1 || games[0].Steps != replay.MaxSteps {
		t.Errorf("left %+v", games)
	}
}

func TestQuittingTwiceAtOnceLosesNothing(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	gametest.ReachScore(p, 6)
	p.CloseWindow()
	p.CloseWindow()
	gametest.WantSavedScores(p, 6)
}
