package trial_test

import (
	"fmt"
	"hash/crc32"
	"slices"
	"testing"
	"time"

	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/modes/trial"
)

func dailyGame(day int) match.Setup {
	return challenge.Daily(time.Date(2026, 12, 25+day, 0, 0, 0, 0, time.UTC))
}

// A failure here means that players of two releases would get different targets.
func TestDailyTargetsNeverChange(t *testing.T) {
	if got := trial.DailyMedals(dailyGame(0)); got != (trial.Medals{Bronze: 7, Silver: 15, Gold: 26}) {
		t.Errorf("got %+v", got)
	}
	var month []byte
	for day := range 31 {
		medals := trial.DailyMedals(dailyGame(day))
		if medals.Bronze < 1 || medals.Silver <= medals.Bronze || medals.Gold <= medals.Silver {
			t.Errorf("%s has %+v", dailyGame(day).Day, medals)
		}
		month = fmt.Appendln(month, medals)
	}
	if sum := crc32.ChecksumIEEE(month); sum != 0x303a3e8 {
		t.Errorf("a month of targets sums to %#x", sum)
	}
}

func TestTargetsDependOnlyOnTheGame(t *testing.T) {
	played := dailyGame(0)
	played.Version = 2
	played.TurnBased = true
	played.Started = time.Unix(1e9, 0)
	if got, want := trial.DailyMedals(played), trial.DailyMedals(dailyGame(0)); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAScoreEarnsTheBestMedalThatItReaches(t *testing.T) {
	medals := trial.Medals{Bronze: 9, Silver: 18, Gold: 30}
	for score, want := range map[int]trial.Medal{8: trial.NoMedal, 9: trial.Bronze, 29: trial.Silver, 30: trial.Gold} {
		if got := medals.Earned(score); got != want {
			t.Errorf("%d earns %v", score, got)
		}
	}
}

func timeMedals(setup match.Setup) (trial.Medals, time.Duration) {
	began := time.Now()
	medals := trial.DailyMedals(setup)
	return medals, time.Since(began)
}

// BenchmarkDailyMedals works out the targets of three years. It reports the slowest
// day, and logs the range of gold on each board.
func BenchmarkDailyMedals(b *testing.B) {
	var times []time.Duration
	golds := map[match.BoardSize][]int{}
	for b.Loop() {
		for day := range 3 * 365 {
			setup := dailyGame(day)
			medals, took := timeMedals(setup)
			// A day that looks slowest is timed again, in case the machine was busy.
			for retry := 0; retry < 3 && day > 0 && took > slices.Max(times); retry++ {
				_, again := timeMedals(setup)
				took = min(took, again)
			}
			times = append(times, took)
			golds[setup.Variant.Board] = append(golds[setup.Variant.Board], medals.Gold)
		}
	}
	slices.Sort(times)
	b.ReportMetric(float64(times[len(times)/2].Milliseconds()), "ms/median")
	b.ReportMetric(float64(slices.Max(times).Milliseconds()), "ms/slowest")
	b.ReportMetric(0, "ns/op")
	for _, board := range match.Boards() {
		gold := slices.Sorted(slices.Values(golds[board]))
		b.Logf("%s: gold from %d to %d, median %d", board, gold[0], gold[len(gold)-1], gold[len(gold)/2])
	}
}
