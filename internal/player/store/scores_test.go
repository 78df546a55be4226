package store

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
	"time"

	"snake/internal/job"
	"snake/internal/player/scores"
)

// writeHistory writes the scores of someone who filled the daily table on so many days, as version 2 wrote them.
func writeHistory(tb testing.TB, dirs Dirs, days int) {
	tb.Helper()
	file := struct {
		Version int            `json:"version"`
		Entries []scores.Entry `json:"entries"`
	}{Version: 2}
	for i := range days * scores.Places {
		date := time.Date(2010, 1, 1+i/scores.Places, 18, i%scores.Places, 0, 123456789, time.UTC)
		table := scores.Table{Mode: "arcade", Speed: 8, Board: "medium", Apples: 3, Twists: "wrap,flip"}
		table.Day = date.Format(time.DateOnly)
		entry := scores.Entry{Table: table, Score: 30, Columns: 18, Rows: 14, Splits: [4]int{90, 260}, Date: date}
		file.Entries = append(file.Entries, entry)
	}
	data, err := json.MarshalIndent(file, "", "\t")
	if err == nil {
		err = os.WriteFile(dirs.Scores(), data, 0o644)
	}
	if err != nil || len(data) > scores.FileLimit {
		tb.Fatalf("%d bytes: %v", len(data), err)
	}
}

func TestARecordRunLeavesALargeFileAloneAndLosesNothing(t *testing.T) {
	dirs := tempDirs(t)
	writeHistory(t, dirs, 30)
	before := read(dirs.Scores())
	s, notices := open(dirs)
	record := entry(6, 1)
	for record.Score = 1; record.Score <= 100; record.Score++ {
		s.PutScores(only(record))
		s.Flush()
	}
	saved := s.Scores()
	if read(dirs.Scores()) != before || saved.High(record.Table) != 100 || len(saved.Entries) != 301 {
		t.Errorf("scores.json was rewritten, or the record is %d", saved.High(record.Table))
	}

	const tables = 200
	for speed := range tables {
		s.PutScores(only(entry(7+speed, 1)))
		s.Flush()
		if isLarge(dirs.RecentScores()) {
			t.Fatal("the recent scores were not merged")
		}
	}
	if got := len(s.Scores().Entries); got != 301+tables || *notices != nil {
		t.Errorf("%d entries are left, with notices %q", got, *notices)
	}
}

// BenchmarkScores times the start, the save for one apple of a record run, and the rare merge of the two files.
func BenchmarkScores(b *testing.B) {
	const daysAtTheLimit = 6000
	for name, days := range map[string]int{"no history": 0, "ten years": 3650, "at the limit": daysAtTheLimit} {
		dirs := Dirs{b.TempDir(), b.TempDir()}
		writeHistory(b, dirs, days)
		s := Open(dirs, job.NewRunner(), func(message string) { b.Error(message) })
		record := entry(6, 1)
		b.Run("start/"+name, func(b *testing.B) {
			for b.Loop() {
				s.Scores()
			}
		})
		b.Run("apple/"+name, func(b *testing.B) {
			for b.Loop() {
				record.Score++
				s.PutScores(only(record))
				s.Flush()
			}
		})
		b.Run("merge/"+name, func(b *testing.B) {
			for b.Loop() {
				record.Score++
				if err := s.mergeIntoScores(only(record)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func writeScores(t *testing.T, path string, saved scores.Scores) {
	t.Helper()
	data, err := scores.Format(saved)
	if err != nil {
		t.Fatal(err)
	}
	write(t, path, string(data))
}

func TestScoresThatWereSetAsideAreMergedBack(t *testing.T) {
	dirs := tempDirs(t)
	writeScores(t, dirs.Scores(), only(entry(6, 1)))
	write(t, dirs.Scores()+".kept-1", `{"version": 99}`)
	writeScores(t, dirs.Scores()+".kept-3", only(entry(6, 2)))
	writeScores(t, dirs.RecentScores()+".kept-1", only(entry(6, 3)))
	writeScores(t, dirs.Scores()+".kept-by-me", only(entry(6, 4)))
	s, _ := open(dirs)
	atStart := s.Scores()
	s.Close()
	onDisk, err := scores.Parse([]byte(read(dirs.Scores())))
	if len(atStart.Entries) != 3 || len(onDisk.Entries) != 3 {
		t.Errorf("the game has %+v, and the file %+v, %v", atStart.Entries, onDisk.Entries, err)
	}
	if exists(dirs.Scores()+".kept-3") || exists(dirs.RecentScores()+".kept-1") {
		t.Error("a file that was merged back is still there")
	}
	if !exists(dirs.Scores()+".kept-1") || !exists(dirs.Scores()+".kept-by-me") {
		t.Error("a file that was not merged back is gone")
	}
}

func TestScoresAreMergedBackFromBehindALink(t *testing.T) {
	dirs := tempDirs(t)
	target := filepath.Join(t.TempDir(), "dotfile")
	link(t, dirs.Scores(), target)
	writeScores(t, target+".kept-1", only(entry(6, 2)))
	s, _ := open(dirs)
	s.Scores()
	s.Close()
	if len(s.Scores().Entries) != 1 || exists(target+".kept-1") {
		t.Errorf("the file holds %q", read(target))
	}
}

func TestScoresStayAsideWhileTheirFileCannotTakeThem(t *testing.T) {
	for text, mode := range map[string]os.FileMode{`{"version": 99}`: 0o644, `{"version": 1}`: 0o444} {
		dirs := tempDirs(t)
		if err := os.WriteFile(dirs.Scores(), []byte(text), mode); err != nil {
			t.Fatal(err)
		}
		writeScores(t, dirs.Scores()+".kept-1", only(entry(6, 2)))
		s, _ := open(dirs)
		atStart := s.Scores()
		s.Close()
		if len(atStart.Entries) != 1 || read(dirs.Scores()) != text || !exists(dirs.Scores()+".kept-1") {
			t.Errorf("%s became %s, and the game has %+v", text, read(dirs.Scores()), atStart.Entries)
		}
	}
}

func TestDamagedRecentScoresAreSetAside(t *testing.T) {
	for _, days := range []int{1, 30} {
		dirs := tempDirs(t)
		writeHistory(t, dirs, days)
		write(t, dirs.RecentScores(), "damaged")
		first, _ := open(dirs)
		first.Scores()
		first.Close()
		second, notices := open(dirs)
		second.Scores()
		second.Close()
		if read(dirs.RecentScores()+".kept-1") != "damaged" || *notices != nil {
			t.Errorf("after %d days, the second start says %q", days, *notices)
		}
	}
}
