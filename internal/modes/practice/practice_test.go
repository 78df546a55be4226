package practice

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"snake/internal/modes/bot"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/world"
)

func arcade(board match.BoardSize, twists world.Twists, seed uint64) match.Setup {
	variant := match.Variant{Board: board, Apples: 5, Twists: twists}
	return match.Setup{Mode: match.Arcade, Variant: variant, Speed: 6, Seed: seed}
}

// games has each twist that can crash alone, all of them together, none, and some mazes.
func games(seed uint64) (setups []match.Setup) {
	var all world.Twists
	for _, twist := range world.AllTwists() {
		if twist.Name != "peaceful" {
			all |= twist.Bit
			setups = append(setups, arcade(match.Small, twist.Bit, seed))
		}
	}
	setups = append(setups, arcade(match.Medium, all, seed), arcade(match.Small, 0, seed))
	levels := maze.Levels()
	for i := int(seed % 6); i < len(levels); i += 6 {
		setups = append(setups, match.Setup{Mode: match.Maze, Level: levels[i], Speed: 6, Seed: seed})
	}
	return setups
}

func describe(m *match.Match) string {
	if m.Mode == match.Maze {
		return fmt.Sprintf("%s, seed %d, step %d", m.Level.Name, m.Seed, m.Steps())
	}
	return fmt.Sprintf("%s, seed %d, step %d", m.Variant, m.Seed, m.Steps())
}

// playBadly has a bot play well for some steps, and then wander until it is boxed in or slips.
func playBadly(m *match.Match, goodSteps int, random *world.Random) *match.Match {
	var player bot.Bot = &bot.Forager{Foresight: leastMoves}
	if m.Mode == match.Maze {
		player = bot.NewMazeRunner(m.Level.Rules())
	}
	for step := 0; step < goodSteps && !m.Over(); step++ {
		m.Apply(world.Turns{player.Turn(m.World, 0)})
	}
	for !m.Over() {
		move := world.Dirs()[random.Below(4)]
		isReverse := move == m.World.Snake(0).Heading().Reverse()
		if !isReverse && !m.World.Blocked(0, move) || random.Below(100) == 0 {
			m.Apply(world.Turns{move})
		}
	}
	return m
}

func rewind(tb testing.TB, crashed *match.Match) Retry {
	tb.Helper()
	retry, err := Rewind(tb.Context(), crashed)
	if err != nil {
		tb.Fatalf("%s: %v", describe(crashed), err)
	}
	return retry
}

// checkRetry steers along the course as a player would.
func checkRetry(t *testing.T, crashed *match.Match, retry Retry) {
	t.Helper()
	m := retry.Match.Clone()
	back := crashed.Steps() - m.Steps()
	if back < 1 || back > lookBack || !slices.Equal(m.Turns(), crashed.Turns()[:len(m.Turns())]) {
		t.Fatalf("%s: went back %d steps, to the turns %v", describe(crashed), back, m.Turns())
	}
	snake := m.World.Snake(0)
	lastMove := snake.Moves() + max(snake.Len(), 12)
	for _, move := range retry.Course {
		m.Steer(0, move)
		m.Step()
	}
	if !snake.Alive() || !m.Over() && snake.Moves() < lastMove {
		t.Fatalf("%s: the course %v does not save the snake", describe(crashed), retry.Course)
	}
}

func TestTheMoveOfferedSurvives(t *testing.T) {
	tried := 0
	offered := 0
	for seed := range uint64(6) {
		random := world.NewRandom(seed)
		for _, setup := range games(seed) {
			m := playBadly(match.New(setup), random.Below(250), &random)
			// The player crashes again in practice, twice.
			for again := 0; again < 3 && CanRewind(m); again++ {
				retry := rewind(t, m)
				tried++
				if retry.Move() != world.None {
					offered++
					checkRetry(t, m, retry)
				}
				m = playBadly(retry.Match, random.Below(20), &random)
			}
		}
	}
	if tried < 250 || offered < tried*95/100 {
		t.Errorf("a move was offered for %d of %d crashes", offered, tried)
	}
}

// canGoOn tries every course that begins with a move.
func canGoOn(start *world.World, move world.Dir, lastMove int) bool {
	if move == start.Snake(0).Heading().Reverse() || start.Blocked(0, move) {
		return false
	}
	w := start.Clone()
	w.Step(world.Turns{move})
	if w.Over() || w.Snake(0).Moves() == lastMove {
		return true
	}
	dirs := world.Dirs()
	return slices.ContainsFunc(dirs[:], func(next world.Dir) bool { return canGoOn(w, next, lastMove) })
}

func TestNoLaterMoveWouldHaveSavedAShortSnake(t *testing.T) {
	checked := 0
	for seed := range uint64(8) {
		random := world.NewRandom(seed)
		for _, setup := range games(seed) {
			crashed := playBadly(match.New(setup), 60, &random)
			if !CanRewind(crashed) || crashed.World.Snake(0).Len() > 20 {
				continue
			}
			record := crashed.Turns()
			m := rewind(t, crashed).Match
			for m.Apply(m.RecordedTurns(record)); !m.Over(); m.Apply(m.RecordedTurns(record)) {
				snake := m.World.Snake(0)
				for _, move := range otherMoves(m, record) {
					checked++
					if canGoOn(m.World, move, snake.Moves()+max(snake.Len(), 12)) {
						t.Errorf("%s: going %v was missed", describe(m), move)
					}
				}
			}
		}
	}
	if checked < 100 {
		t.Errorf("only %d moves were checked", checked)
	}
}

// crashInAlley goes east across a yard of five cells, into a blind alley and to its end.
func crashInAlley(tb testing.TB, length int) *match.Match {
	tb.Helper()
	wall := strings.Repeat("#", length+1) + "\n"
	edge := "######" + wall
	yard := strings.Repeat("#....."+wall, 2)
	drawing := edge + yard + "#S...." + strings.Repeat(".", length) + "#\n" + yard + edge
	level, err := maze.Parse([]byte(drawing), "")
	if err != nil {
		tb.Fatal(err)
	}
	return goStraight(match.New(match.Setup{Mode: match.Maze, Level: level, Speed: 6}), world.East)
}

func goStraight(m *match.Match, d world.Dir) *match.Match {
	for !m.Over() {
		m.Apply(world.Turns{d})
	}
	return m
}

func TestAnAlleyIsRewoundToItsMouth(t *testing.T) {
	for _, length := range []int{0, 1, 20, lookBack - 1} {
		retry := rewind(t, crashInAlley(t, length))
		head := retry.Match.World.Snake(0).Head()
		if head != (world.Cell{X: 5, Y: 3}) || !retry.Move().Turns(world.East) {
			t.Errorf("an alley of %d gives %v at %v", length, retry.Move(), head)
		}
	}
}

func TestWithNoSavingMoveTheGameGoesBackFiveSeconds(t *testing.T) {
	for _, speed := range []int{match.MinSpeed, 7, match.MaxSpeed} {
		for _, length := range []int{lookBack, 200} {
			setup := crashInAlley(t, length).Setup
			setup.Speed = speed
			crashed := goStraight(match.New(setup), world.East)
			retry := rewind(t, crashed)
			if want := max(0, crashed.Steps()-5*speed); retry.Move() != world.None || retry.Match.Steps() != want {
				t.Errorf("at speed %d: got %v at step %d, want step %d", speed, retry.Move(), retry.Match.Steps(), want)
			}
		}
	}
}

// roundTheBoard is the next move on a circuit through every cell of a board with even sides.
func roundTheBoard(w *world.World) world.Dir {
	head := w.Snake(0).Head()
	board := w.Board()
	switch {
	case head.Y == 0 && head.X > 0:
		return world.West
	case head.X%2 == 0 && head.Y < board.Rows-1:
		return world.South
	case head.X%2 == 1 && (head.Y > 1 || head.X == board.Columns-1):
		return world.North
	}
	return world.East
}

func TestWinningCountsAsSaved(t *testing.T) {
	level := maze.Levels()[0]
	runner := bot.NewMazeRunner(level.Rules())
	for m, choose := range map[*match.Match]func(*world.World) world.Dir{
		match.New(arcade(match.Small, 0, 1)): roundTheBoard,
		match.New(match.Setup{Mode: match.Maze, Level: level, Speed: 6}): func(w *world.World) world.Dir {
			return runner.Turn(w, 0)
		},
	} {
		var before *world.World
		var move world.Dir
		for !m.Over() {
			before = m.World.Clone()
			move = choose(before)
			m.Apply(world.Turns{move})
		}
		if course := newSearch(before.Board()).findCourse(t.Context(), before, move); len(course) != 1 {
			t.Errorf("%s: the winning move begins the course %v", describe(m), course)
		}
		if _, err := Rewind(t.Context(), m); !errors.Is(err, ErrNoCrash) {
			t.Errorf("%s: rewinding a win gives %v", describe(m), err)
		}
	}
}

func TestOnlyACrashInArcadeOrAMazeIsRewound(t *testing.T) {
	walls := goStraight(match.New(match.Setup{Mode: match.Walls, Columns: 10, Rows: 10, Speed: 6}), world.East)
	for _, m := range []*match.Match{walls, match.New(arcade(match.Small, 0, 1))} {
		if _, err := Rewind(t.Context(), m); !errors.Is(err, ErrNoCrash) {
			t.Errorf("%s after %d steps: got %v", m.Mode, m.Steps(), err)
		}
	}
}

func TestPractisingLeavesTheCrashedGameAlone(t *testing.T) {
	crashed := crashInAlley(t, 3)
	turns := slices.Clone(crashed.Turns())
	steps := crashed.Steps()
	retry := rewind(t, crashed)
	goStraight(retry.Match, retry.Move())
	if crashed.Steps() != steps || !slices.Equal(crashed.Turns(), turns) {
		t.Errorf("it has %d steps and the turns %v", crashed.Steps(), crashed.Turns())
	}
}

func TestARewindCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Rewind(ctx, crashInAlley(t, 3)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkRewind(b *testing.B) {
	long := match.New(arcade(match.Large, 0, 1))
	for long.Time(long.Steps()) < time.Hour {
		long.Apply(world.Turns{world.Dirs()[long.Steps()/2%4]})
	}
	for name, crashed := range map[string]*match.Match{
		"a wall":          crashInAlley(b, 0),
		"no saving move":  crashInAlley(b, 200),
		"an hour of play": goStraight(long, world.None),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				rewind(b, crashed)
			}
		})
	}
}

// BenchmarkRewindLongSnakes reports the best, the median and the worst of many crashes of long snakes.
func BenchmarkRewindLongSnakes(b *testing.B) {
	var crashes []*match.Match
	for seed := range uint64(6) {
		random := world.NewRandom(seed)
		for _, setup := range games(seed) {
			setup.Variant.Board = match.Boards()[seed%3]
			if m := playBadly(match.New(setup), 3000, &random); CanRewind(m) {
				crashes = append(crashes, m)
			}
		}
	}
	var times []time.Duration
	offered := 0
	for b.Loop() {
		for _, crashed := range crashes {
			began := time.Now()
			if rewind(b, crashed).Move() != world.None {
				offered++
			}
			times = append(times, time.Since(began))
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[0].Seconds()*1000, "ms/best")
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "ms/median")
	b.ReportMetric(slices.Max(times).Seconds()*1000, "ms/worst")
	b.ReportMetric(100*float64(offered)/float64(len(times)), "%offered")
	b.ReportMetric(0, "ns/op")
}
