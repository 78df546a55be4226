package puzzle

import (
	"math/rand/v2"
	"testing"

	"snake/internal/world"
)

func TestUndoRetracesEveryMoveAndRestart(t *testing.T) {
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
