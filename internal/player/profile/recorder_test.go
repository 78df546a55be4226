package profile

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/player/replay"
	"snake/internal/player/scores"
	"snake/internal/player/settings"
	"snake/internal/world"
)

// wallsAt is a game that a bot has played to a score.
func wallsAt(score int) *match.Match {
	m := match.New(
		match.Setup{Mode: match.Walls, Speed: 6, Columns: 16, Rows: 16, Seats: []match.Seat{match.FillerBot}},
	)
	playTo(m, score)
	return m
}

func playTo(m *match.Match, score int) {
	for m.Score() < score {
		m.Step()
	}
}

// tickingClock is a second later each time that it is read.
func tickingClock() func() time.Time {
	var now time.Time
	return func() time.Time {
		now = now.Add(time.Second)
		return now
	}
}

// withSavedGames is a profile whose saved games have these scores.
func withSavedGames(scoresOfGames ...int) (*Records, *SavedGames) {
	disk := &fakeDisk{}
	var games []replay.SavedGame
	for _, score := range scoresOfGames {
		games = append(games, replay.SavedGame{Name: strconv.Itoa(score), Game: replay.Of(wallsAt(score))})
	}
	return NewRecords(scores.Scores{}, nil, disk), NewSavedGames(games, disk, tickingClock())
}

func wantSaved(t *testing.T, games *SavedGames, want ...int) {
	t.Helper()
	var got []int
	for _, game := range games.All() {
		got = append(got, scoreOf(game))
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the saved games score %v, want %v", got, want)
	}
}

func TestANewGameNeverDisplacesABetterOne(t *testing.T) {
	records, games := withSavedGames(3)
	Begin(wallsAt(0), records, games).Suspend()
	wantSaved(t, games, 3)
	Begin(wallsAt(1), records, games).Suspend()
	wantSaved(t, games, 1, 3)
	Begin(wallsAt(2), records, games).Suspend()
	wantSaved(t, games, 2, 3)
	Begin(wallsAt(3), records, games).Suspend()
	wantSaved(t, games, 3)
}

func TestAContinuedGameIsNotListedAndDisplacesNone(t *testing.T) {
	records, games := withSavedGames(1, 3)
	recorder := Continue(games.All()[0], records, games)
	wantSaved(t, games, 3)
	playTo(recorder.Match(), 2)
	recorder.Suspend()
	wantSaved(t, games, 2, 3)
}

func TestACheckpointSparesTheLatestAndTheBestSavedGame(t *testing.T) {
	records, games := withSavedGames(2, 3, 5, 4)
	Begin(wallsAt(1), records, games).Checkpoint()
	wantSaved(t, games, 2, 5)
}

func TestRestartsNeverDisplaceTheBestRun(t *testing.T) {
	records, games := withSavedGames()
	for _, score := range []int{5, 2, 1, 3} {
		recorder := Begin(wallsAt(score), records, games)
		recorder.Checkpoint()
		recorder.Suspend()
	}
	wantSaved(t, games, 3, 5)
}

func TestACheckpointEntersTheScore(t *testing.T) {
	records, games := withSavedGames()
	m := wallsAt(2)
	Begin(m, records, games).Checkpoint()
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
		{Mode: match.Arcade, Variant: match.Variant{Board: match.Large, Apples: 1}},
		daily,
		challenge.Daily(time.Date(2026, 12, 26, 0, 0, 0, 0, time.UTC)),
		asCode,
		otherCode,
		{Mode: match.Maze, Level: maze.Levels()[0]},
		{Mode: match.Maze, Level: maze.Levels()[1]},
	}
	for i, a := range different {
		for j, b := range different {
			if (replay.SlotOf(a) == replay.SlotOf(b)) != (i == j) {
				t.Errorf("setups %d and %d share a slot: %v", i, j, i != j)
			}
		}
	}
	if replay.SlotOf(different[1]) != replay.SlotOf(match.Setup{Mode: match.Arcade, Variant: daily.Variant}) {
		t.Error("two games of one mix have a slot each")
	}
}

// replaysWritten plays a game for ten minutes, and counts the replays that it writes after the first minute.
func replaysWritten(m *match.Match, steer func()) int {
	records, games := withSavedGames()
	recorder := Begin(m, records, games)
	for m.Steps() < 600*m.Speed {
		steer()
		m.Step()
		recorder.Stepped(time.Duration(m.Steps()) * time.Second / time.Duration(m.Speed))
		if m.Steps() == 60*m.Speed {
			diskOf(records).replays = 0
		}
	}
	return diskOf(records).replays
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
	if want := int(9 * time.Minute / autosaveInterval); count != want {
		t.Errorf("steered in a circle, it wrote %d replays, want %d", count, want)
	}
}

func TestEndingAVisitKeepsOnlyTheRecords(t *testing.T) {
	records, games := withSavedGames()
	inForce := NewSettings(settings.Default(), games.disk)
	inForce.SetMuted(true)
	m := wallsAt(2)
	Begin(m, records, games).Suspend()
	diskOf(records).writes = 0

	EndVisit(inForce, records, games)
	wantSaved(t, games)
	if inForce.Muted || records.HasReplay(LastGame) || diskOf(records).writes > 0 {
		t.Error("the visit left something behind, or changed a file")
	}
	table := TableOf(m.Setup)
	if records.High(table) != 2 || !records.HasReplay(RecordName(table)) {
		t.Error("the record is gone")
	}
}
