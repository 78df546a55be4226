package store

import (
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"testing"

	"snake/internal/player/effect"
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

	s := OpenForVisitors(dirs, func(message string) { t.Error(message) })
	if len(s.SavedGames()) > 0 || len(s.Replays()) > 0 || s.ModeOf(effect.LastGame) != "" {
		t.Errorf("a visitor sees %v", s.Replays())
	}
	refused := func(err error) {
		if err == nil {
			t.Error("a visitor was told that a change was made")
		}
	}
	refusedWithPath := func(_ string, err error) { refused(err) }
	castle := mazePath(dirs, "castle")
	for _, e := range []effect.Effect{
		effect.SaveSettings{Change: func(s *settings.Settings) { s.Speed = 9 }},
		effect.PutSavedGame{Game: replay.SavedGame{Name: "unfinished-2", Game: classic(2, 5)}},
		effect.DeleteSavedGame{Game: owner.SavedGames()[0]},
		effect.SaveReplay{Name: effect.LastGame, Replay: classic(2, 5)},
		effect.KeepReplay{Name: "theirs", Replay: classic(2, 5), Then: refusedWithPath},
		effect.DeleteKeptReplay{Path: filepath.Join(dirs.Kept(), "mine.replay"), Then: refused},
		effect.ReserveMazePath{Stem: "my-maze", Then: func(string) {}},
		effect.SaveMaze{Path: castle, Text: "spoilt", Over: "drawn", Then: refused},
		effect.KeepMazeCopy{Path: castle, Text: "drawn", Then: refusedWithPath},
		effect.DeleteMaze{Path: castle, Then: refused},
	} {
		s.Perform(e)
	}
	s.Flush()
	if after := contents(t, dir); !maps.Equal(after, before) {
		t.Errorf("the files changed to %v", after)
	}
	if last, err := s.Replay(effect.LastGame); err != nil || last.Steps != 5 {
		t.Errorf("the visitor's last game is %+v, %v", last, err)
	}

	s.Perform(effect.SaveScores{New: only(entry(6, 9))})
	s.Perform(effect.SaveReplay{Name: "record", Replay: classic(2, 5), Record: true})
	s.Close()
	if len(owner.Scores().Entries) != 2 || !slices.Contains(owner.Replays(), "record") {
		t.Error("the visitor's record is not saved")
	}
}
