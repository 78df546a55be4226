package store

import (
	"path/filepath"
	"testing"

	"snake/internal/player/effect"
)

func TestKeptReplaysAreListedNewestFirstAndCanBeDeleted(t *testing.T) {
	dirs := tempDirs(t)
	s, _ := open(dirs)
	for second, name := range []string{"a", "b"} {
		_, err := s.KeepReplay(name, classic(second, 3+second))
		check(t, err)
	}
	write(t, filepath.Join(dirs.Kept(), "damaged.REPLAY"), "{")
	write(t, filepath.Join(dirs.Kept(), "notes.txt"), "")

	var list []effect.KeptReplay
	s.ListKeptReplays(func(got []effect.KeptReplay) { list = got })
	s.Flush()
	s.DeliverResults()
	if len(list) != 3 || list[0].Name != "b" || list[0].Steps != 4 || list[1].Name != "a" || list[2].Err == nil {
		t.Fatalf("got %+v", list)
	}
	check(t, s.DeleteKeptReplay(list[0].Path))
	if exists(list[0].Path) || !exists(list[1].Path) {
		t.Errorf("left %+v", readKeptReplays(dirs.Kept()))
	}
}
