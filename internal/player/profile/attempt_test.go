package profile

import (
	"slices"
	"testing"
	"time"

	"snake/internal/modes/match"
	"snake/internal/player/effect"
	"snake/internal/player/replay"
	"snake/internal/player/scores"
)

// wallsAt is a game that a bot has played to a score.
func wallsAt(score int) *match.Match {
	m := match.New(match.Setup{Mode: match.Walls, Speed: 6, Columns: 16, Rows: 16, Seats: []match.Seat{match.Solver}})
	playTo(m, score)
	return m
}

func playTo(m *match.Match, score int) {
	for m.Score() < score {
		m.Step()
	}
}

// withWaiting is a profile whose shelf has games with these scores.
func withWaiting(waiting ...int) (*Records, *Shelf) {
	effects := &effect.Queue{}
	var games []replay.Saved
	for _, score := range waiting {
		games = append(games, replay.Saved{Name: replay.Unfinished, Replay: replay.Of(wallsAt(score))})
	}
	return NewRecords(scores.Book{}, nil, effects), NewShelf(games, effects)
}

func wantOnShelf(t *testing.T, shelf *Shelf, want ...int) {
	t.Helper()
	var got []int
	for _, game := range shelf.Games() {
		got = append(got, game.Scores[0])
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the shelf has %v, want %v", got, want)
	}
}

func TestANewGameDisplacesAnotherOnlyWithProgress(t *testing.T) {
	records, shelf := withWaiting(3)
	Begin(wallsAt(0), records, shelf, time.Time{}).Shelve()
	wantOnShelf(t, shelf, 3)
	Begin(wallsAt(1), records, shelf, time.Time{}).Shelve()
	wantOnShelf(t, shelf, 1)
}

func TestAContinuedGameLeavesTheShelfAndDisplacesNone(t *testing.T) {
	records, shelf := withWaiting(1, 3)
	attempt := Continue(shelf.Games()[0], records, shelf, time.Time{})
	wantOnShelf(t, shelf, 3)
	playTo(attempt.Match(), 2)
	attempt.Shelve()
	wantOnShelf(t, shelf, 2, 3)
}

func TestACheckpointSparesTheLatestWaitingGame(t *testing.T) {
	records, shelf := withWaiting(2, 3)
	Begin(wallsAt(1), records, shelf, time.Time{}).Checkpoint()
	wantOnShelf(t, shelf, 2)
}

func TestACheckpointEntersTheScore(t *testing.T) {
	records, shelf := withWaiting()
	m := wallsAt(2)
	Begin(m, records, shelf, time.Time{}).Checkpoint()
	if high := records.High(TableOf(m.Setup)); high != 2 {
		t.Errorf("the high score is %d", high)
	}
}
