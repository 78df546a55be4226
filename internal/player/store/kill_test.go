package store

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"testing"
	"time"

	"snake/internal/player/settings"
)

const writerVariable = "SNAKE_TEST_WRITER_DIR"

// ownTable is added to a score to make the speed of a table that only that score's save fills.
const ownTable = 100

// TestMain turns the test binary into a writer that saves until it is killed.
func TestMain(m *testing.M) {
	dir := os.Getenv(writerVariable)
	if dir == "" {
		m.Run()
		return
	}
	s, _ := open(Dirs{dir, dir})
	saved := s.Scores()
	for score := saved.High(entry(6, 0).Table) + 1; ; score++ {
		s.PutScores(only(entry(6, score)))
		s.PutScores(only(entry(ownTable+score, 1))) // so that the files grow, and the recent one is merged often
		s.ChangeSettings(func(s *settings.Settings) {
			s.Speed = 9
			s.Volume = score % 100
		})
		s.Flush()
		fmt.Println(score)
	}
}

func TestKilledWriterLeavesWholeFiles(t *testing.T) {
	dir := t.TempDir()
	random := rand.New(rand.NewPCG(1, 1))
	var confirmed []int
	for kill := range 300 {
		writer := exec.Command(os.Args[0])
		writer.Env = append(os.Environ(), writerVariable+"="+dir)
		out, err := writer.StdoutPipe()
		if err == nil {
			err = writer.Start()
		}
		if err != nil {
			t.Fatal(err)
		}
		var saved int
		_, err = fmt.Fscan(out, &saved)
		time.Sleep(time.Duration(random.IntN(4000)) * time.Microsecond) // to land anywhere in a save
		_ = writer.Process.Kill()
		_ = writer.Wait()

		s, notices := open(Dirs{dir, dir})
		found := s.Scores()
		high := found.High(entry(6, 0).Table)
		if err != nil || high < saved || s.Settings().Speed != 9 || *notices != nil {
			t.Fatalf("kill %d: saved %d, found %d: %v %q", kill, saved, high, err, *notices)
		}
		confirmed = append(confirmed, saved)
		for _, score := range confirmed {
			if found.High(entry(ownTable+score, 1).Table) != 1 {
				t.Fatalf("kill %d: the table that was saved with score %d is gone", kill, score)
			}
		}
		s.Close()
	}
	if !isLarge(Dirs{dir, dir}.Scores()) {
		t.Error("the scores never grew large")
	}
}
