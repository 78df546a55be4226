package game

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"snake/internal/control"
	"snake/internal/modes/match"
	"snake/internal/player/replay"
	"snake/internal/world"
)

// wantWaiting checks the scores of the saved games, in any order.
func (p *player) wantWaiting(scores ...int) {
	p.t.Helper()
	var got []int
	for _, game := range p.savedMatches() {
		got = append(got, game.Scores[0])
	}
	if !slices.Equal(slices.Sorted(slices.Values(got)), scores) {
		p.t.Fatalf("games that score %v wait, want %v", got, scores)
	}
}

func TestEveryModeContinuesWhereItStood(t *testing.T) {
	for _, mode := range match.Modes() {
		p := newPlayer(t, mode)
		p.resize(800, 480)
		p.begin()
		p.run(4)
		left := p.board().World

		p = p.relaunch().relaunch() // a visit with no move keeps it
		name := mode.Kind().Title
		if mode == match.Maze {
			name = "1. Open field"
		}
		p.sees("Enter: continue " + name)
		p.press("Enter")
		p.resize(900, 900)
		p.sees("Paused")
		if !reflect.DeepEqual(p.board().World, left) {
			t.Errorf("%s: it is another game", mode)
		}
	}
}

func TestAGameWithNothingEatenDisplacesNone(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.reachScore(7)
	p = p.relaunch()
	p.press("Up")
	p = p.relaunch()
	p.wantWaiting(7)
	p.reachScore(6)
	p.relaunch().wantWaiting(6, 7)
}

func TestEachModeHasItsOwnPlace(t *testing.T) {
	p := newPlayer(t, match.Walls)
	p.reachScore(2)
	p = p.relaunch()
	p.press("Up")
	p = p.relaunch()
	p.sees("Enter: continue Walls, score 2") // not the one that was barely begun
	p.fromHome("Continue+", "Classic")
	p.sees("Size 2", "Paused")
}

func TestTwoOpenGamesBothKeepTheirs(t *testing.T) {
	first := newPlayer(t, match.Classic)
	first.reachScore(6)
	first = first.relaunch()
	second := first.computer.launch(t, match.Classic)
	for i, p := range []*player{first, second} {
		p.press("Enter")
		p.reachScore(7 + i)
		p.quit()
	}
	second.wantWaiting(7, 8)
}

func TestAResizeResetsClassicButItsRunCanBeContinued(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.reachScore(6)
	for _, width := range []int{701, 702} {
		p.resize(width, 700)
		p.sees("Size 1", "Enter: continue Classic, score 6")
		p.wantWaiting(6)
		p.press("Enter")
		p.sees("Size 6")
	}
}

func TestWallsOutlastsAResize(t *testing.T) {
	p := newPlayer(t, match.Walls)
	p.reachScore(1)
	p.press("Space")
	p.resize(1920, 1080)
	p.sees("Score 1", "Paused")
	if !p.framed() || p.board().Columns != 16 {
		t.Errorf("got %+v", p.board().Setup)
	}
	p.press("Space")
	p.run(100)
	p.resize(800, 480)
	p.sees("Game over")
	p.wantWaiting()
	p.press("Enter")
	if p.framed() || p.board().Columns != 19 {
		t.Errorf("the next game is %+v", p.board().Setup)
	}
}

func TestASpeedChosenWhileWatchingIsTheDemos(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.press("Right", "Escape")
	p.fromHome("Replays", "Demo")
	p.press("Escape")
	p.choose("Settings", "Speed", "Back", "Resume")
	p.press("Space")
	if p.Pace() != 8 {
		t.Errorf("the demo's pace is %v", p.Pace())
	}
	p.press("Escape")
	p.choose("Stop watching", "Back", "Continue")
	p.sees("Size 2", "Paused")
}

func TestAKillLosesLittle(t *testing.T) {
	for name, interrupt := range map[string]func(*player){
		"pause": func(p *player) { p.press("Space") },
		"menu":  func(p *player) { p.press("Escape") },
		"focus": func(p *player) { p.send(control.Input{Kind: control.FocusLost}) },
		"play":  func(p *player) { p.run(30 * 6) },
	} {
		p := newPlayer(t, match.Classic)
		p.reachScore(6)
		steps := p.board().Steps()
		interrupt(p)
		p = p.killAndRelaunch()
		p.press("Enter")
		if p.board().Steps() < steps {
			t.Errorf("%s: %d of %d steps are left", name, p.board().Steps(), steps)
		}
	}
}

func TestAGameThatIsFinishedDisplacesNone(t *testing.T) {
	p := newPlayer(t, match.Walls)
	p.reachScore(3)
	p.fromHome("Classic+", "Walls")
	p.reachScore(1)
	p.press("Space", "Space")
	p.wantWaiting(1, 3)
	p.run(100)
	p.wantWaiting(3)
}

func TestKillsDoNotPileGamesUp(t *testing.T) {
	p := newPlayer(t, match.Classic)
	for score := 6; score <= 9; score++ {
		p.reachScore(score)
		p.press("Space")
		p = p.killAndRelaunch()
	}
	if games := p.savedMatches(); len(games) != 2 {
		t.Errorf("%d games wait", len(games))
	}
}

func TestARecordOutlivesAnOlderStateOfItsGame(t *testing.T) {
	p := newPlayer(t, match.Walls)
	p.reachScore(1)
	p = p.relaunch()
	p.press("Enter")
	p.reachScore(2)
	p = p.killAndRelaunch()
	p.press("Enter", "Space")
	p.run(100)
	p.sees("Score 1. The record is 2.")
	if got := p.savedReplay("record-walls-6").Scores[0]; got != 2 {
		t.Errorf("the record's replay scores %d", got)
	}
}

func TestTheFirstReleasesSavedGameContinues(t *testing.T) {
	h := newComputer(t)
	sample, err := os.ReadFile("../player/replay/testdata/v1-classic.replay")
	err = errors.Join(err, os.Mkdir(h.dirs.Replays(), 0o755))
	err = errors.Join(err, os.WriteFile(filepath.Join(h.dirs.Replays(), "unfinished.replay"), sample, 0o644))
	if err != nil {
		t.Fatal(err)
	}
	p := h.launch(t, match.Classic)
	p.sees("Enter: continue Classic, score 82")
	p.press("Enter", "Space")
	p.run(1)
	p.quit()
	if games := p.savedMatches(); len(games) != 1 || games[0].Steps != 1201 || games[0].Version != 1 {
		t.Errorf("left %+v", games)
	}
}

func TestOpeningScreen(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.sees("Esc: Home")
	p.doesNotSee("Enter")
	p.fromHome("Classic+", "Walls")
	p.press("Up")
	p.run(100)

	p = p.relaunch()
	p.resize(1920, 1080)
	p.sees("Size 1", "Enter: play Walls")
	p.press("Enter")
	p.sees("Score 0")
	p.doesNotSee("Enter")
}

func TestAGameTooLongToSaveSaysSoAndKeepsItsLastState(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.press("Right")
	for p.board().Steps() < replay.MaxSteps-1 {
		p.board().Apply(world.Turns{})
	}
	p.run(1)
	p.doesNotSee("too long")
	p.run(1)
	p.sees("too long to save")
	p.quit()
	if games := p.savedMatches(); len(games) != 1 || games[0].Steps != replay.MaxSteps {
		t.Errorf("left %+v", games)
	}
}

func TestQuittingTwiceAtOnceLosesNothing(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.reachScore(6)
	p.quit()
	p.quit()
	p.wantWaiting(6)
}
