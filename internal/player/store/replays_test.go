package store

import (
	"os"
	"slices"
	"testing"
	"time"

	"snake/internal/modes/match"
	"snake/internal/player/replay"
	"snake/internal/player/scores"
	"snake/internal/world"
)

// classic is a game that began at some second and scored one more than its steps.
func classic(second, steps int) *replay.Replay {
	started := time.Unix(int64(second), 0)
	m := match.New(match.Setup{Mode: match.Classic, Speed: 6, Columns: 16, Rows: 16, Started: started})
	for range steps {
		m.Apply(world.Turns{world.East})
	}
	return replay.Of(m)
}

func TestARecordGivesWayOnlyToABetterGameOrMoreOfItself(t *testing.T) {
	s, _ := open(tempDirs(t))
	for i, tc := range []struct{ second, steps, wantSteps int }{
		{1, 3, 3}, {2, 2, 3}, {2, 4, 4}, {3, 9, 4}, {2, 6, 6}, {2, 2, 6},
	} {
		s.PutReplay("record", classic(tc.second, tc.steps), true)
		s.Flush()
		if r, err := s.Replay("record"); err != nil || r.(*replay.Replay).Steps != tc.wantSteps {
			t.Fatalf("after game %d: got %+v, %v", i, r, err)
		}
	}
}

func TestAGameThatWouldBeRefusedIsNotWrittenAndReplacesNothing(t *testing.T) {
	s, notices := open(tempDirs(t))
	old := replay.SavedGame{Name: "unfinished", Game: classic(1, 3)}
	impossible := classic(2, 3)
	impossible.Speed = 0
	s.PutSavedGame(old, nil, nil)
	s.PutSavedGame(replay.SavedGame{Name: "unfinished-2", Game: impossible}, nil, []replay.SavedGame{old})
	s.Flush()
	if !slices.Equal(s.Replays(), []string{"unfinished"}) || len(*notices) != 1 {
		t.Errorf("left %v, and said %v", s.Replays(), *notices)
	}
}

func TestOnlyTheStateThatWasReadIsDropped(t *testing.T) {
	s, _ := open(tempDirs(t))
	s.PutSavedGame(replay.SavedGame{Name: "unfinished", Game: classic(1, 3)}, nil, nil)
	for i, tc := range []struct{ second, steps, wantLeft int }{{2, 3, 1}, {1, 2, 1}, {1, 3, 0}} {
		s.DeleteSavedGame(replay.SavedGame{Name: "unfinished", Game: classic(tc.second, tc.steps)})
		s.Flush()
		if len(s.SavedGames()) != tc.wantLeft {
			t.Fatalf("after drop %d: left %v", i, s.Replays())
		}
	}
}

func TestSavedGamesComeLatestFirstAndWithoutTheUnusable(t *testing.T) {
	dirs := tempDirs(t)
	s, notices := open(dirs)
	for i, name := range []string{"unfinished-b", "unfinished-c", "unfinished-a", "last"} {
		s.PutReplay(name, classic(i, 3), false)
		s.Flush()
		check(t, os.Chtimes(dirs.replay(name), time.Time{}, time.Unix(int64(1e9+i), 0)))
	}
	write(t, dirs.replay("unfinished-damaged"), "{")
	write(t, dirs.replay("unfinished-newer"), `{"version": 99}`)
	var names []string
	for _, game := range s.SavedGames() {
		names = append(names, game.Name)
	}
	if !slices.Equal(names, []string{"unfinished-a", "unfinished-c", "unfinished-b"}) || len(*notices) != 2 {
		t.Errorf("got %v, and said %v", names, *notices)
	}
	if read(dirs.replay("unfinished-damaged")+".kept-1") != "{" || read(dirs.replay("unfinished-newer")) == "" {
		t.Errorf("left %v", s.Replays())
	}
}

func TestProgressNeverGoesBack(t *testing.T) {
	s, _ := open(tempDirs(t))
	s.PutScores(scores.Scores{MazesCleared: 4})
	s.PutScores(only(entry(6, 3)))
	s.PutScores(scores.Scores{MazesCleared: 2})
	s.Flush()
	if s.Scores().MazesCleared != 4 {
		t.Errorf("got %+v", s.Scores())
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
