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

// TestMain turns the test binary into a writer that saves until it is killed.
func TestMain(m *testing.M) {
	dir := os.Getenv(writerVariable)
	if dir == "" {
		m.Run()
		return
	}
	s, _ := open(Dirs{dir, dir})
	book := s.Scores()
	for score := book.High(entry(6, 0).Table) + 1; ; score++ {
		s.PutScore(entry(6, score))
		s.ChangeSettings(func(s *settings.Settings) { s.Speed, s.Volume = 9, score%100 })
		s.Flush()
		fmt.Println(score)
	}
}

func TestKilledWriterLeavesWholeFiles(t *testing.T) {
	dir, random := t.TempDir(), rand.New(rand.NewPCG(1, 1))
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
		_, _ = writer.Process.Kill(), writer.Wait()

		s, notices := open(Dirs{dir, dir})
		book := s.Scores()
		if high := book.High(entry(6, 0).Table); err != nil || high < saved || s.Settings().Speed != 9 || *notices != nil {
			t.Fatalf("kill %d: saved %d, found %d: %v %q", kill, saved, high, err, *notices)
		}
	}
}
