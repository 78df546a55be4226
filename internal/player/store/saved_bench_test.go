package store

import (
	"errors"
	"fmt"
	"os"
	"testing"
)

// The program reads every saved game as it starts, so that must stay quick with hundreds.
func BenchmarkReadingFiveHundredSavedGames(b *testing.B) {
	const games = 500
	dirs := Dirs{b.TempDir(), b.TempDir()}
	sample, err := os.ReadFile("../replay/testdata/v2-all-twists.replay")
	err = errors.Join(err, os.Mkdir(dirs.Replays(), privateFolder))
	for i := range games {
		err = errors.Join(err, os.WriteFile(dirs.replay(fmt.Sprint("unfinished-", i)), sample, 0o600))
	}
	if err != nil {
		b.Fatal(err)
	}
	s, _ := open(dirs)
	for b.Loop() {
		if got := len(s.SavedGames()); got != games {
			b.Fatalf("read %d games", got)
		}
	}
}
