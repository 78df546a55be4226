package store

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"snake/internal/job"
	"snake/internal/player/replay"
	"snake/internal/player/scores"
	"snake/internal/player/settings"
)

// open makes a store that collects its notices. Read them after a Flush.
func open(dirs Dirs) (*Store, *[]string) {
	var notices []string
	return Open(dirs, job.NewRunner(), func(message string) { notices = append(notices, message) }), &notices
}

// answer makes a call that answers later, and waits for the answer.
func answer[Answer any](s *Store, call func(done func(Answer))) (got Answer) {
	call(func(answer Answer) { got = answer })
	s.jobs.Finish()
	return got
}

func finishSaving(s *Store) Unsaved { return answer(s, s.FinishSaving) }

func deleteMaze(s *Store, path string) error {
	return answer(s, func(done func(error)) { s.DeleteMaze(path, done) })
}

func reserveMazePath(s *Store) string {
	return answer(s, func(done func(string)) { s.ReserveMazePath("my-maze", done) })
}

func keepReplay(s *Store, name string, r *replay.Replay) error {
	return answer(s, func(done func(error)) { s.KeepReplay(name, r, func(_ string, err error) { done(err) }) })
}

func ignore(error) {}

func tempDirs(t *testing.T) Dirs { return Dirs{t.TempDir(), t.TempDir()} }

func entry(speed, score int) scores.Entry {
	table := scores.Table{Mode: "walls", Speed: speed}
	return scores.Entry{Table: table, Score: score, Columns: 16, Rows: 16, Date: time.Unix(int64(score), 0)}
}

func only(entry scores.Entry) scores.Scores { return scores.Scores{Entries: []scores.Entry{entry}} }

func setSpeed(speed int) func(*Store) {
	return func(s *Store) { s.ChangeSettings(func(s *settings.Settings) { s.Speed = speed }) }
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func link(t *testing.T, path, target string) {
	t.Helper()
	if err := os.Symlink(target, path); err != nil {
		t.Fatal(err)
	}
}

func read(path string) string {
	data, _ := os.ReadFile(path)
	return string(data)
}

func saveBoth(s *Store) {
	s.PutScores(only(entry(6, 3)))
	s.ChangeSettings(func(s *settings.Settings) { s.Volume = 10 })
	s.Flush()
}

func TestUserDirs(t *testing.T) {
	t.Setenv("HOME", "/home/player")
	t.Setenv("XDG_CONFIG_HOME", "/config")
	t.Setenv("XDG_DATA_HOME", "relative/paths/are/ignored")
	if got := UserDirs(); got != (Dirs{"/config/snake", "/home/player/.local/share/snake"}) {
		t.Errorf("got %+v", got)
	}
}

func TestTwoGamesLoseNoScores(t *testing.T) {
	dirs := tempDirs(t)
	var games sync.WaitGroup
	for game := range 2 {
		games.Go(func() {
			s, _ := open(dirs)
			for i := range 50 {
				s.PutScores(only(entry(2+i/5, 1+2*i+game)))
			}
			s.Flush()
		})
	}
	games.Wait()
	if s, _ := open(dirs); len(s.Scores().Entries) != 100 {
		t.Errorf("%d of 100 scores are there", len(s.Scores().Entries))
	}
}

func TestUnusableFilesAreKept(t *testing.T) {
	for name, contents := range map[string][2]string{
		"damaged":   {"\x00\x00", `{"version": 1, "entr`},
		"newer":     {"version = 99", `{"version": 99}`},
		"too large": {strings.Repeat("#", settingsLimit+1), strings.Repeat(" ", scores.FileLimit+1)},
	} {
		dirs := tempDirs(t)
		write(t, dirs.Settings(), contents[0])
		write(t, dirs.Scores(), contents[1])
		write(t, dirs.Scores()+".kept-1", "an earlier one")
		s, notices := open(dirs)
		if s.Settings() != settings.Default() || s.Scores().Entries != nil || len(*notices) != 2 {
			t.Errorf("%s: notices %q", name, *notices)
		}
		saveBoth(s)
		if read(dirs.Settings()+".kept-1") != contents[0] || read(dirs.Scores()+".kept-2") != contents[1] {
			t.Errorf("%s: no copies were kept", name)
		}
		if s.Settings().Volume != 10 || len(s.Scores().Entries) != 1 || len(*notices) != 4 {
			t.Errorf("%s: not saved afresh: %q", name, *notices)
		}
	}
}

func TestSettingsWithCommentsInAnOldCodePageAreKept(t *testing.T) {
	dirs := tempDirs(t)
	const text = "speed = 9 # \xe9t\xe9\n"
	write(t, dirs.Settings(), text)
	s, _ := open(dirs)
	saveBoth(s)
	if got := s.Settings(); got.Speed != 9 || got.Volume != 10 || read(dirs.Settings()+".kept-1") != text {
		t.Errorf("got %q", read(dirs.Settings()))
	}
}

func TestBadSettingNamesItsFile(t *testing.T) {
	dirs := tempDirs(t)
	write(t, dirs.Settings(), "speed = 99")
	s, notices := open(dirs)
	s.Settings()
	if len(*notices) != 1 || !strings.HasPrefix((*notices)[0], dirs.Settings()+": speed must be") {
		t.Errorf("got %q", *notices)
	}
}

func TestNowhereToSaveGivesOneWarning(t *testing.T) {
	notAFolder := filepath.Join(t.TempDir(), "file")
	write(t, notAFolder, "")
	for says, dirs := range map[string]Dirs{"no home": {}, "not a directory": {notAFolder, notAFolder}} {
		s, notices := open(dirs)
		s.Settings()
		s.Scores()
		saveBoth(s)
		s.Close()
		if len(*notices) != 1 || !strings.Contains((*notices)[0], says) {
			t.Errorf("%s: got %q", says, *notices)
		}
	}
}

func TestEditsMadeMeanwhileAndLinksSurvive(t *testing.T) {
	dirs := tempDirs(t)
	target := filepath.Join(t.TempDir(), "dotfile")
	s, _ := open(dirs)
	s.Settings()
	write(t, target, "speed = 9 # mine\n")
	link(t, dirs.Settings(), target)
	saveBoth(s)
	if read(target) != "speed = 9 # mine\nvolume = 10\n" {
		t.Errorf("got %q", read(target))
	}
}

func TestNothingUnreadableIsWritten(t *testing.T) {
	fullSettings := "#" + strings.Repeat("-", settingsLimit-1)
	for says, tc := range map[string]struct {
		settings string
		save     func(*Store)
	}{
		"past the limit of 1 MB": {fullSettings, setSpeed(9)},
		"cannot be read":         {"volume = 70", setSpeed(99)},
		"would become damaged":   {"volume = 70", func(s *Store) { s.PutScores(only(entry(6, 0))) }},
	} {
		dirs := tempDirs(t)
		write(t, dirs.Settings(), tc.settings)
		s, notices := open(dirs)
		s.PutScores(only(entry(6, 3)))
		tc.save(s)
		tc.save(s)
		s.Close()
		if read(dirs.Settings()) != tc.settings || len(s.Scores().Entries) != 1 {
			t.Errorf("%s: a file was changed", says)
		}
		if len(*notices) != 1 || !strings.Contains((*notices)[0], says) {
			t.Errorf("%s: got %q", says, *notices)
		}
	}
}
