package store

import (
	"path/filepath"
	"testing"

	"snake/internal/player/replay"
)

func TestKeptReplaysAreListedNewestFirstAndCanBeDeleted(t *testing.T) {
	dirs := tempDirs(t)
	s, _ := open(dirs)
	for second, name := range []string{"a", "b"} {
		err := keepReplay(s, name, classic(second, 3+second))
		check(t, err)
	}
	write(t, filepath.Join(dirs.Kept(), "damaged.REPLAY"), "{")
	write(t, filepath.Join(dirs.Kept(), "notes.txt"), "")

	var list []KeptReplay
	s.ListKeptReplays(func(got []KeptReplay) { list = got })
	s.jobs.Finish()
	if len(list) != 3 || list[0].Name != "b" || list[0].Game.(*replay.Replay).Steps != 4 ||
		list[1].Name != "a" || list[2].Err == nil {
		t.Fatalf("got %+v", list)
	}
	check(t, answer(s, func(done func(error)) { s.DeleteKeptReplay(list[0].Path, done) }))
	if exists(list[0].Path) || !exists(list[1].Path) {
		t.Errorf("left %+v", readKeptReplays(dirs.Kept()))
	}
}
