package puzzle

import (
	"math/rand/v2"
	"testing"

	"snake/internal/world"
)

func TestUndoAndRedoRetraceEveryMoveAndRestart(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, chapter := range Chapters() {
		level := chapter.Levels[len(chapter.Levels)-1]
		past := []Attempt{level.Begin()}
		for range 400 {
			last := past[len(past)-1]
			next, outcome := last.Move(world.Dirs()[random.IntN(4)])
			if outcome.Won || random.IntN(30) == 0 {
				next = last.Restart()
			}
			if next.History() != last.History() {
				past = append(past, next)
			}
		}
		attempt, err := level.Resume(past[len(past)-1].History())
		if err != nil {
			t.Fatal(err)
		}
		for i := len(past) - 1; i >= 0; i-- {
			want := past[i]
			if attempt.State().Signature() != want.State().Signature() || attempt.MoveCount() != want.MoveCount() {
				t.Fatalf("%s: undoing back to %q gives another state", level.Name, want.History())
			}
			attempt = attempt.Undo()
		}
		if attempt.CanUndo() {
			t.Errorf("%s: %q is left to undo", level.Name, attempt.History())
		}
		for _, want := range past[1:] {
			attempt, _ = attempt.Redo()
			if attempt.State().Signature() != want.State().Signature() || attempt.History() != want.History() {
				t.Fatalf("%s: redoing up to %q gives %q", level.Name, want.History(), attempt.History())
			}
		}
		if attempt.CanRedo() {
			t.Errorf("%s: there is more to redo than was undone", level.Name)
		}
	}
}

func TestResumeRefusesAHistoryThatCannotHaveHappened(t *testing.T) {
	p, err := Parse([]byte("version: 2\ngame: puzzle\n#####\n#S.E#\n#####\n"), "")
	if err != nil {
		t.Fatal(err)
	}
	for history, possible := range map[string]bool{
		"": true, "R/": true, "R/RR": true, "U": false, "U/R": false, "RRR": false, "RR/R": false, "r": false,
	} {
		_, err := p.Resume(history)
		if (err == nil) != possible {
			t.Errorf("Resume(%q) gives the error %v", history, err)
		}
	}
}

func resume(t *testing.T, history string) Attempt {
	t.Helper()
	attempt, err := yard(t, 2, "S...E .....").Resume(history)
	if err != nil {
		t.Fatal(err)
	}
	return attempt
}

func TestOnlyADifferentStepLosesTheRedo(t *testing.T) {
	undone := resume(t, "RRD").Undo().Undo()
	for dir, want := range map[world.Dir]world.Dir{
		world.East:  world.South, // the same move
		world.South: world.None,  // another move
		world.North: world.East,  // a refused move
	} {
		next, _ := undone.Move(dir)
		if next.NextRedo() != want || next.CanRedo() != (want != world.None) {
			t.Errorf("after going %v, the redo is %v, want %v", dir, next.NextRedo(), want)
		}
	}
	if undone.Restart().CanRedo() {
		t.Error("a move can be redone after a new restart")
	}
	if got := resume(t, "R/D").Undo().Undo().Restart().NextRedo(); got != world.South {
		t.Errorf("after the same restart, the redo is %v", got)
	}
}

func TestRedoGivesTheOutcomeOfItsMove(t *testing.T) {
	won, outcome := resume(t, "RRRR").Undo().Redo()
	if !outcome.Won {
		t.Errorf("got %+v", outcome)
	}
	if again, _ := won.Redo(); again.History() != "RRRR" {
		t.Errorf("with nothing to redo, the history became %q", again.History())
	}
}

func TestAnUndoCrossesARestartOnlyAtTheStartOfALaterTry(t *testing.T) {
	for history, want := range map[string]bool{"": false, "R": false, "R/": true, "R/D": false} {
		if got := resume(t, history).UndoCrossesRestart(); got != want {
			t.Errorf("after %q: got %v", history, got)
		}
	}
}
