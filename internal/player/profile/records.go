package profile

import (
	"snake/internal/modes/match"
	"snake/internal/player/effect"
	"snake/internal/player/replay"
	"snake/internal/player/scores"
)

// LastGame is what the replay of the game last played is saved under.
const LastGame = "last"

// Records is the scores, and which replays there are.
type Records struct {
	scores.Book
	replays map[string]bool
	effects *effect.Queue
}

// NewRecords starts from what is saved.
func NewRecords(book scores.Book, replays []string, effects *effect.Queue) *Records {
	r := &Records{book, map[string]bool{}, effects}
	for _, name := range replays {
		r.replays[name] = true
	}
	return r
}

// HasReplay reports whether a game is saved under a name.
func (r *Records) HasReplay(name string) bool { return r.replays[name] }

// ClearMaze opens the next maze, if the one with that number was the furthest.
func (r *Records) ClearMaze(number int) {
	if number == r.MazesCleared+1 {
		r.MazesCleared = number
		r.effects.Add(effect.SaveProgress{Cleared: number})
	}
}

// enter puts a result in its table, and gives its place there or 0. A continued
// game has none while it is behind what it had reached before it was killed.
func (r *Records) enter(entry scores.Entry) (place int) {
	place = r.Put(entry)
	if place == 0 || r.Top(entry.Table)[place-1].Score > entry.Score {
		return 0
	}
	r.effects.Add(effect.SaveScore{Entry: entry})
	return place
}

func (r *Records) saveReplay(name string, m *match.Match, record bool) {
	if m.Steps() <= replay.MaxSteps {
		r.replays[name] = true
		r.effects.Add(effect.SaveReplay{Name: name, Replay: replay.Of(m), Record: record})
	}
}
