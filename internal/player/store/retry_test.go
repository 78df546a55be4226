package store

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"snake/internal/player/profile"
	"snake/internal/player/replay"
)

// brokenDisk returns folders that cannot be written until mend is called.
func brokenDisk(t *testing.T) (dirs Dirs, mend func()) {
	t.Helper()
	obstacle := filepath.Join(t.TempDir(), "snake")
	write(t, obstacle, "")
	return Dirs{obstacle, obstacle}, func() { check(t, os.Remove(obstacle)) }
}

func mazePath(dirs Dirs, name string) string { return filepath.Join(dirs.Mazes(), name) }

func saveOneOfEach(s *Store) {
	s.PutSavedGame(replay.SavedGame{Name: "unfinished-1", Game: classic(1, 3)}, nil, nil)
	s.PutReplay("last", classic(1, 3), false)
	s.PutMaze(mazePath(s.dirs, "castle"), "drawn", "", ignore)
	_ = keepReplay(s, "mine", classic(1, 3))
	saveBoth(s)
}

func wantOneOfEach(t *testing.T, dirs Dirs) {
	t.Helper()
	s, _ := open(dirs)
	defer s.Close()
	if len(s.Scores().Entries) != 1 || s.Settings().Volume != 10 || read(mazePath(dirs, "castle")) != "drawn" {
		t.Error("the score, the setting or the maze is not there")
	}
	if !slices.Equal(s.Replays(), []string{"last", "unfinished-1"}) || len(readKeptReplays(dirs.Kept())) != 1 {
		t.Errorf("the replays are %v and %v", s.Replays(), readKeptReplays(dirs.Kept()))
	}
}

func TestEveryKindOfFileIsKeptUntilItCanBeWritten(t *testing.T) {
	dirs, mend := brokenDisk(t)
	s, notices := open(dirs)
	saveOneOfEach(s)
	unsaved := finishSaving(s)
	want := Unsaved{Err: unsaved.Err, Settings: true, Scores: true, Games: true, Replays: true}
	want.Mazes = []string{mazePath(dirs, "castle")}
	if unsaved.Err == nil || !reflect.DeepEqual(unsaved, want) || len(*notices) != 1 {
		t.Errorf("got %+v, with notices %q", unsaved, *notices)
	}
	mend()
	if unsaved := finishSaving(s); !reflect.DeepEqual(unsaved, Unsaved{}) {
		t.Errorf("got %+v", unsaved)
	}
	wantOneOfEach(t, dirs)
}

func TestClosingMakesALastTry(t *testing.T) {
	dirs, mend := brokenDisk(t)
	s, _ := open(dirs)
	saveOneOfEach(s)
	mend()
	s.Close()
	wantOneOfEach(t, dirs)
}

func TestAFailedSaveIsTriedAgainAndWakesTheLoopOnlyWithNews(t *testing.T) {
	dirs, mend := brokenDisk(t)
	synctest.Test(t, func(t *testing.T) {
		s, _ := open(dirs)
		wakes := 0
		s.jobs.WakeWith(func() { wakes++ })
		drawings := profile.NewDrawings(s)
		path := mazePath(dirs, "castle")
		wantAfter := func(wait time.Duration, wantSaved, wantFailed bool, wantWakes int) {
			t.Helper()
			time.Sleep(wait)
			synctest.Wait()
			s.jobs.Deliver()
			saved, err := drawings.Status(path)
			if saved != wantSaved || (err != nil) != wantFailed || wakes != wantWakes {
				t.Errorf("saved: %v, %v, after %d wakes", saved, err, wakes)
			}
		}
		drawings.Save(path, "first", "")
		wantAfter(0, false, true, 1)
		wantAfter(time.Hour, false, true, 1)
		drawings.Save(path, "second", "first")
		wantAfter(0, false, true, 2)
		mend()
		wantAfter(longestRetryDelay, true, false, 3)
		if read(path) != "second" || exists(path+".kept-1") || s.queue.retryTimer.Stop() {
			t.Errorf("the file holds %q, or has a copy, or a timer still runs", read(path))
		}
		drawings.Save(path, "third", "second")
		if saved, _ := drawings.Status(path); saved {
			t.Error("a drawing counts as saved before it is written")
		}
	})
}

func TestOnlyADrawingCountsAsUnsavedWhereThePlayerWantsNoSaving(t *testing.T) {
	s, _ := open(Dirs{})
	saveBoth(s)
	if unsaved := finishSaving(s); unsaved.Err != nil || s.queue.retryTimer != nil {
		t.Errorf("got %+v, or a timer was set", unsaved)
	}
	s.PutMaze(reserveMazePath(s), "drawn", "", ignore)
	if unsaved := finishSaving(s); !errors.Is(unsaved.Err, errNoHome) || len(unsaved.Mazes) != 1 || unsaved.Scores {
		t.Errorf("got %+v", unsaved)
	}
}

func TestWhatIsUnsavedCanBeReadMeanwhile(t *testing.T) {
	dirs, _ := brokenDisk(t)
	s, _ := open(dirs)
	defer s.Close()
	saveOneOfEach(s)
	path := mazePath(dirs, "castle")
	if data, err := s.Maze(path); string(data) != "drawn" || !slices.Equal(s.mazes(), []string{path}) {
		t.Errorf("got %q, %v, among %v", data, err, s.mazes())
	}
	if last, err := s.Replay("last"); err != nil || last.(*replay.Replay).Steps != 3 {
		t.Errorf("got %+v, %v", last, err)
	}
}

func TestARetryBringsBackNoGameThatHasBeenFinished(t *testing.T) {
	dirs, mend := brokenDisk(t)
	s, _ := open(dirs)
	left := replay.SavedGame{Name: "unfinished-1", Game: classic(1, 3)}
	other := replay.SavedGame{Name: "unfinished-2", Game: classic(2, 3)}
	continued := replay.SavedGame{Name: "unfinished-3", Game: classic(1, 5)}
	s.PutSavedGame(left, nil, nil)
	s.PutSavedGame(other, nil, nil)
	s.PutSavedGame(continued, nil, []replay.SavedGame{left})
	s.DeleteSavedGame(continued)
	s.Flush()
	mend()
	s.Close()
	if !slices.Equal(s.Replays(), []string{other.Name}) {
		t.Errorf("left %v", s.Replays())
	}
}

func TestWritesDoNotPileUp(t *testing.T) {
	dirs, _ := brokenDisk(t)
	s, _ := open(dirs)
	defer s.Close()
	for apple := 1; apple <= 50; apple++ {
		s.PutScores(only(entry(6, apple)))
		s.PutReplay("record", classic(1, apple), true)
		s.PutSavedGame(replay.SavedGame{Name: "unfinished", Game: classic(1, apple)}, nil, nil)
	}
	requests := 0
	s.queue.eachFailed(func(*request) { requests++ })
	if requests != 3 {
		t.Errorf("%d writes wait", requests)
	}
}

func TestNoCallWaitsForASlowDisk(t *testing.T) {
	dirs := tempDirs(t)
	s, _ := open(dirs)
	defer s.Close()
	diskIsBusy := make(chan struct{})
	s.submit(taskKey, task(func() { <-diskIsBusy }), nil)

	answers := 0
	path := mazePath(dirs, "castle")
	s.PutMaze(path, "drawn", "", ignore)
	s.PutReplay("last", classic(1, 3), false)
	s.KeepReplay("mine", classic(1, 3), func(string, error) { answers++ })
	s.ReserveMazePath("my-maze", func(string) { answers++ })
	s.DeleteMaze(mazePath(dirs, "other"), func(error) { answers++ })
	s.ListMazes(func(paths []string) { answers += len(paths) })
	s.FinishSaving(func(Unsaved) { answers++ })
	data, mazeErr := s.Maze(path)
	_, replayErr := s.Replay("last")

	close(diskIsBusy)
	s.jobs.Finish()
	if err := errors.Join(mazeErr, replayErr); err != nil || string(data) != "drawn" || answers != 5 {
		t.Errorf("read %q, %v, and got %d answers", data, err, answers)
	}
}
