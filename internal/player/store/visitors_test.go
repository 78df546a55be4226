package store

import (
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"testing"

	"snake/internal/job"
	"snake/internal/player/replay"
	"snake/internal/player/settings"
)

// contents maps the path of every file below a folder to its text.
func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	check(t, filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		files[path] = read(path)
		return err
	}))
	return files
}

func TestAVisitorWritesOnlyRecords(t *testing.T) {
	dir := t.TempDir()
	dirs := Dirs{dir, dir}
	owner, _ := open(dirs)
	saveOneOfEach(owner)
	before := contents(t, dir)

	s := OpenForVisitors(dirs, job.NewRunner(), func(message string) { t.Error(message) })
	if len(s.SavedGames()) > 0 || len(s.Replays()) > 0 || s.ModeOf(replay.LastGame) != "" {
		t.Errorf("a visitor sees %v", s.Replays())
	}
	refused := func(err error) {
		if err == nil {
			t.Error("a visitor was told that a change was made")
		}
	}
	castle := mazePath(dirs, "castle")
	s.ChangeSettings(func(s *settings.Settings) { s.Speed = 9 })
	s.PutSavedGame(replay.SavedGame{Name: "unfinished-2", Game: classic(2, 5)}, nil, nil)
	s.DeleteSavedGame(owner.SavedGames()[0])
	s.PutReplay(replay.LastGame, classic(2, 5), false)
	refused(keepReplay(s, "theirs", classic(2, 5)))
	s.DeleteKeptReplay(filepath.Join(dirs.Kept(), "mine.replay"), refused)
	reserveMazePath(s)
	s.PutMaze(castle, "spoilt", "drawn", refused)
	s.KeepMazeCopy(castle, "drawn")
	refused(deleteMaze(s, castle))
	s.Flush()
	if after := contents(t, dir); !maps.Equal(after, before) {
		t.Errorf("the files changed to %v", after)
	}
	if last, err := s.Replay(replay.LastGame); err != nil || last.(*replay.Replay).Steps != 5 {
		t.Errorf("the visitor's last game is %+v, %v", last, err)
	}

	s.PutScores(only(entry(6, 9)))
	s.PutReplay("record", classic(2, 5), true)
	s.Close()
	if len(owner.Scores().Entries) != 2 || !slices.Contains(owner.Replays(), "record") {
		t.Error("the visitor's record is not saved")
	}
}
