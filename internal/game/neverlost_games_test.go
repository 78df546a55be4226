package game_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"snake/internal/game/gametest"
	"snake/internal/game/screen"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/player/replay"
	"snake/internal/player/scores"
)

// gameLedger knows which unfinished games must be there to continue.
type gameLedger struct {
	owed     map[int64]owedGame // by when the game began
	finished map[int64]bool
	onBoard  *match.Match
	mostOwed int
}

// owedGame is a game that must wait with at least so many steps.
type owedGame struct {
	name  string
	steps int
	// mayGo is set once a later run of the same game has eaten. That run may take its place.
	mayGo bool
}

// nameOfGame is the same for the runs that a player sees as the same game.
func nameOfGame(setup match.Setup) string {
	switch {
	case setup.Level != nil:
		return "maze " + setup.Level.ID()
	case setup.Challenge:
		return fmt.Sprintf("challenge %s %s", challenge.Code(setup), setup.Day)
	}
	return fmt.Sprint(setup.Mode, setup.Variant)
}

func (l *gameLedger) reset() {
	l.owed = map[int64]owedGame{}
	l.finished = map[int64]bool{}
}

func (l *gameLedger) before(p *gametest.Player) { l.onBoard = p.Own().Match }

func (l *gameLedger) after(p *gametest.Player) {
	m := l.onBoard
	if m == nil {
		return
	}
	id := m.Started.UnixNano()
	if m.Over() {
		l.finish(m)
	}
	if l.finished[id] || m.Eaten() == 0 {
		return
	}
	for otherID, other := range l.owed {
		if otherID != id && other.name == nameOfGame(m.Setup) {
			other.mayGo = true
			l.owed[otherID] = other
		}
	}
	// A game that is killed in motion may lose its last seconds.
	inMotion := p.Own().Phase == screen.Running
	steps := m.Steps()
	if inMotion && p.Own().Match == m && !p.HasQuit {
		steps -= 30 * m.Speed
	}
	if steps > l.owed[id].steps {
		l.owed[id] = owedGame{name: nameOfGame(m.Setup), steps: steps}
	}
}

// finish forgets a game that has ended, and every run of a maze that it has cleared.
func (l *gameLedger) finish(m *match.Match) {
	l.finished[m.Started.UnixNano()] = true
	clearedMaze := m.Level != nil && m.World.Snake(0).Alive()
	for id, owed := range l.owed {
		if l.finished[id] || clearedMaze && owed.name == nameOfGame(m.Setup) {
			delete(l.owed, id)
		}
	}
}

func (l *gameLedger) audit(p *gametest.Player) {
	waiting := gametest.SavedMatches(p)
	for id, owed := range l.owed {
		isKept := func(game *replay.Replay) bool { return game.Started.UnixNano() == id && game.Steps >= owed.steps }
		tookItsPlace := func(game *replay.Replay) bool {
			return game.Started.UnixNano() != id && nameOfGame(game.Setup) == owed.name && game.Eaten > 0
		}
		switch {
		case slices.ContainsFunc(waiting, isKept):
		case owed.mayGo && slices.ContainsFunc(waiting, tookItsPlace):
			delete(l.owed, id)
		default:
			p.T.Fatalf("lost %+v, begun at %v", owed, time.Unix(0, id))
		}
	}
	for _, game := range waiting { // whatever has been saved is owed from then on
		id := game.Started.UnixNano()
		if _, known := l.owed[id]; !known && !l.finished[id] {
			l.owed[id] = owedGame{name: nameOfGame(game.Setup), steps: game.Steps}
		}
	}
	l.mostOwed = max(l.mostOwed, len(l.owed))
}

func (l *gameLedger) checkCoverage(t *testing.T) {
	if l.mostOwed < 8 {
		t.Errorf("no more than %d games ever waited", l.mostOwed)
	}
}

// recordLedger knows the best score of every table, and the days on which the daily game was scored in.
type recordLedger struct {
	best       map[scores.Table]int
	days       map[string]time.Time
	onBoard    *match.Match
	onFullDisk int // how many records were set while the disk was full
	mostDays   int
}

func (l *recordLedger) reset() {
	l.best = map[scores.Table]int{}
	l.days = map[string]time.Time{}
}

func (l *recordLedger) before(p *gametest.Player) { l.onBoard = p.Own().Match }

func (l *recordLedger) after(p *gametest.Player) {
	m := l.onBoard
	if m == nil {
		return
	}
	table := profile.TableOf(m.Setup)
	if m.Steps() == 0 || m.Score() <= l.best[table] {
		return
	}
	l.best[table] = m.Score()
	if m.Day == m.Started.Format(time.DateOnly) {
		l.days[m.Day] = m.Started
	}
	if p.Computer.DiskIsFull {
		l.onFullDisk++
	}
}

func (l *recordLedger) audit(p *gametest.Player) {
	saved := p.SavedScores()
	for table, best := range l.best {
		if saved.High(table) < best {
			p.T.Fatalf("the record of %+v is %d, want %d", table, saved.High(table), best)
		}
	}
	for day, date := range l.days {
		if !saved.Month(date.Year(), date.Month())[date.Day()-1].Played {
			p.T.Fatalf("the daily game of %s does not count for a streak", day)
		}
	}
	l.mostDays = max(l.mostDays, len(l.days))
}

func (l *recordLedger) checkCoverage(t *testing.T) {
	if l.onFullDisk < 5 || l.mostDays < 3 {
		t.Errorf("only %d records were set on a full disk, and on %d days at most", l.onFullDisk, l.mostDays)
	}
}
