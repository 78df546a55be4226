package scores

import (
	"os"
	"testing"
	"time"

	"snake/internal/modes/trial"
)

func TestVersion3Opens(t *testing.T) {
	data, err := os.ReadFile("testdata/v3.json")
	if err != nil {
		t.Fatal(err)
	}
	saved, err := Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	team := Table{Mode: "together", Speed: 4, Players: 3}
	if saved.High(team) != 41 || saved.ClearedMazeCount() != 5 || saved.Puzzles["5eed5eed"] != (Solve{31, true}) {
		t.Errorf("got %+v", saved)
	}
	if got := saved.Entries[1].Time; got != 93 {
		t.Errorf("the daily game made its score in %d steps", got)
	}
	month := saved.Month(2026, time.December)
	if len(month) != 31 || month[0].Medal != trial.Gold || month[0].Played || !month[24].Played {
		t.Errorf("December is %+v", month)
	}
	if again, err := Format(saved); err != nil || string(again) != string(data) {
		t.Errorf("written back as %s, %v", again, err)
	}
}

func TestThreeUnclearedMazesAreOpen(t *testing.T) {
	var s Scores
	for _, step := range []struct {
		clear int
		want  string // x is cleared, o is open, and - is locked
	}{{2, "oxoo----"}, {4, "oxoxo---"}, {1, "xxoxoo--"}, {3, "xxxxooo-"}} {
		s.PutClearedMaze(step.clear)
		got := []byte("--------")
		for i := range got {
			if s.MazeIsOpen(i + 1) {
				got[i] = 'o'
			}
			if s.MazeIsCleared(i + 1) {
				got[i] = 'x'
			}
		}
		if string(got) != step.want {
			t.Errorf("after maze %d: got %s, want %s", step.clear, got, step.want)
		}
	}
}

func TestASolveWithoutHintsIsAlwaysTheBetter(t *testing.T) {
	var s Scores
	for _, tc := range []struct {
		solve Solve
		best  bool
	}{{Solve{14, true}, true}, {Solve{12, true}, true}, {Solve{20, false}, true}, {Solve{12, true}, false}} {
		if s.PutSolve("5eed", tc.solve) != tc.best {
			t.Errorf("%+v is the best: %v", tc.solve, !tc.best)
		}
	}
}
