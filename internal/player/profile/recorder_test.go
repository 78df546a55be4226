package profile

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/player/effect"
	"snake/internal/player/replay"
	"snake/internal/player/scores"
	"snake/internal/player/settings"
	"snake/internal/world"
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

// withWaiting is a profile whose waiting games have these scores.
func withWaiting(scoresOfGames ...int) (*Records, *WaitingGames) {
	effects := &effect.Queue{}
	var games []replay.Saved
	for _, score := range scoresOfGames {
		games = append(games, replay.Saved{Name: strconv.Itoa(score), Replay: replay.Of(wallsAt(score))})
	}
	return NewRecords(scores.Scores{}, nil, effects), NewWaitingGames(games, effects)
}

func wantWaiting(t *testing.T, waiting *WaitingGames, want ...int) {
	t.Helper()
	var got []int
	for _, game := range waiting.Games() {
		got = append(got, game.Scores[0])
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the waiting games score %v, want %v", got, want)
	}
}

func TestANewGameNeverDisplacesABetterOne(t *testing.T) {
	records, waiting := withWaiting(3)
	Begin(wallsAt(0), records, waiting, time.Time{}).Suspend()
	wantWaiting(t, waiting, 3)
	Begin(wallsAt(1), records, waiting, time.Time{}).Suspend()
	wantWaiting(t, waiting, 1, 3)
	Begin(wallsAt(2), records, waiting, time.Unix(1, 0)).Suspend()
	wantWaiting(t, waiting, 2, 3)
	Begin(wallsAt(3), records, waiting, time.Unix(2, 0)).Suspend()
	wantWaiting(t, waiting, 3)
}

func TestAContinuedGameStopsWaitingAndDisplacesNone(t *testing.T) {
	records, waiting := withWaiting(1, 3)
	recorder := Continue(waiting.Games()[0], records, waiting, time.Time{})
	wantWaiting(t, waiting, 3)
	playTo(recorder.Match(), 2)
	recorder.Suspend()
	wantWaiting(t, waiting, 2, 3)
}

func TestACheckpointSparesTheLatestAndTheBestWaitingGame(t *testing.T) {
	records, waiting := withWaiting(2, 3, 5, 4)
	Begin(wallsAt(1), records, waiting, time.Time{}).Checkpoint()
	wantWaiting(t, waiting, 2, 5)
}

func TestRestartsNeverDisplaceTheBestRun(t *testing.T) {
	records, waiting := withWaiting()
	for second, score := range []int{5, 2, 1, 3} {
		recorder := Begin(wallsAt(score), records, waiting, time.Unix(int64(second), 0))
		recorder.Checkpoint()
		recorder.Suspend()
	}
	wantWaiting(t, waiting, 3, 5)
}

func TestACheckpointEntersTheScore(t *testing.T) {
	records, waiting := withWaiting()
	m := wallsAt(2)
	Begin(m, records, waiting, time.Time{}).Checkpoint()
	if high := records.High(TableOf(m.Setup)); high != 2 {
		t.Errorf("the high score is %d", high)
	}
}

func TestOnlyWhatThePlayerSeesAsTheSameGameSharesASlot(t *testing.T) {
	daily := challenge.Daily(time.Date(2026, 12, 25, 0, 0, 0, 0, time.UTC))
	asCode := daily
	asCode.Day = ""
	otherCode := asCode
	otherCode.Seed++
	different := []match.Setup{
		{Mode: match.Walls},
		{Mode: match.Arcade, Variant: daily.Variant, Speed: daily.Speed, Seed: daily.Seed},
		daily,
		challenge.Daily(time.Date(2026, 12, 26, 0, 0, 0, 0, time.UTC)),
		asCode,
		otherCode,
		{Mode: match.Maze, Level: maze.Levels()[0]},
		{Mode: match.Maze, Level: maze.Levels()[1]},
	}
	for i, a := range different {
		for j, b := range different {
			if SameSlot(a, b) != (i == j) {
				t.Errorf("setups %d and %d share a slot: %v", i, j, i != j)
			}
		}
	}
	if !SameSlot(different[1], match.Setup{Mode: match.Arcade}) {
		t.Error("two games of Arcade have a slot each")
	}
}

// replaysWritten plays a game for ten minutes, and counts the replays that it writes after the first minute.
func replaysWritten(m *match.Match, steer func()) (count int) {
	records, waiting := withWaiting()
	recorder := Begin(m, records, waiting, time.Time{})
	for m.Steps() < 600*m.Speed {
		steer()
		m.Step()
		recorder.Stepped()
		for _, e := range waiting.effects.Take() {
			switch e.(type) {
			case effect.SaveReplay, effect.SaveUnfinished:
				if m.Steps() > 60*m.Speed {
					count++
				}
			}
		}
	}
	return count
}

func TestClassicIsSavedOnlyWhileSomeonePlaysIt(t *testing.T) {
	setup := match.Setup{Mode: match.Classic, Speed: 6, Columns: 16, Rows: 16, Seed: 3}
	left := match.New(setup)
	if count := replaysWritten(left, func() { left.Steer(0, world.East) }); count != 0 {
		t.Errorf("left running, it wrote %d replays", count)
	}
	played := match.New(setup)
	circle := []world.Dir{world.East, world.South, world.West, world.North}
	count := replaysWritten(played, func() { played.Steer(0, circle[played.Steps()/2%len(circle)]) })
	if want := (600 - 60) / autosaveSeconds; count != want {
		t.Errorf("steered in a circle, it wrote %d replays, want %d", count, want)
	}
}

func TestEndingAVisitKeepsOnlyTheRecords(t *testing.T) {
	records, waiting := withWaiting()
	inForce := NewSettings(settings.Default(), waiting.effects)
	inForce.SetMuted(true)
	m := wallsAt(2)
	Begin(m, records, waiting, time.Time{}).Suspend()
	waiting.effects.Take()

	EndVisit(inForce, records, waiting)
	wantWaiting(t, waiting)
	if inForce.Muted || records.HasReplay(LastGame) || len(waiting.effects.Take()) > 0 {
		t.Error("the visit left something behind, or changed a file")
	}
	table := TableOf(m.Setup)
	if records.High(table) != 2 || !records.HasReplay(RecordName(table)) {
		t.Error("the record is gone")
	}
}
