package store

import (
	"slices"
	"testing"
	"time"

	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/world"
)

// classic is a game that began at some second and scored one more than its steps.
func classic(second, steps int) *replay.Replay {
	m := match.New(match.Setup{Mode: match.Classic, Speed: 6, Columns: 16, Rows: 16, Started: time.Unix(int64(second), 0)})
	for range steps {
		m.Apply(world.Turns{world.East})
	}
	return replay.Of(m)
}

func TestAnotherGamesReplaysAreLeftAlone(t *testing.T) {
	s, notices := open(tempDirs(t))
	better, worse := classic(1, 3), classic(2, 2)
	s.PutReplay("record", better, true)
	s.PutReplay("record", worse, true)
	s.DropReplay("record", worse.Started)
	if r, err := s.Replay("record"); err != nil || r.Steps != 3 || !slices.Equal(s.Replays(), []string{"record"}) {
		t.Fatalf("got %+v, %v among %v", r, err, s.Replays())
	}
	s.DropReplay("record", better.Started)
	if s.Flush(); len(s.Replays()) != 0 || len(*notices) != 0 {
		t.Errorf("left %v, and said %v", s.Replays(), *notices)
	}
}

func TestProgressNeverGoesBack(t *testing.T) {
	s, _ := open(tempDirs(t))
	s.PutProgress(4)
	s.PutScore(entry(6, 3))
	s.PutProgress(2)
	if s.Flush(); s.Scores().MazesCleared != 4 {
		t.Errorf("got %+v", s.Scores())
	}
}
