package scores

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"snake/internal/modes/trial"
)

func firstDay() time.Time {
	return time.Date(2026, 12, 21, 18, 30, 0, 123456789, time.FixedZone("", 3600))
}

func dailyEntry(date time.Time, score int) Entry {
	table := Table{Mode: "arcade", Speed: 8, Board: "medium", Apples: 3, Twists: "wrap,mirror,poison"}
	table.Day = date.Format(time.DateOnly)
	return Entry{Table: table, Score: score, Columns: 18, Rows: 14, Splits: [4]int{90, 260}, Date: date}
}

// history has a medal and some games for every day of some years. Each day's best score is 30.
func history(years, gamesADay int) (s Scores) {
	for day := range years * 365 {
		date := firstDay().AddDate(0, 0, day)
		for game := range gamesADay {
			s.Put(dailyEntry(date.Add(time.Duration(game)*time.Minute), 30-game))
		}
		s.PutDailyMedal(date.Format(time.DateOnly), trial.Silver)
	}
	return s
}

func TestALifetimeOfDailyGamesFits(t *testing.T) {
	const years, gamesADay = 90, 3
	data, err := Format(history(years, gamesADay))
	if err != nil || len(data) > FileLimit {
		t.Fatalf("got %d bytes, %v", len(data), err)
	}
	saved, err := Parse(data)
	lastDay := firstDay().AddDate(0, 0, years*365-1)
	if err != nil || saved.Streak(lastDay) != years*365 || len(saved.DailyMedals) != years*365 {
		t.Fatalf("a streak of %d and %d medals are left: %v", saved.Streak(lastDay), len(saved.DailyMedals), err)
	}
	if len(saved.Top(dailyEntry(firstDay(), 0).Table)) != 1 {
		t.Error("the file never reached its limit")
	}
	if saved.DailyBest(firstDay(), false) != 30 || len(saved.Top(dailyEntry(lastDay, 0).Table)) != gamesADay {
		t.Error("the first day's best, or one of the last day's places, is gone")
	}
}

func TestNothingIsDroppedBelowTheLimit(t *testing.T) {
	data, _ := Format(history(10, Places))
	if saved, err := Parse(data); err != nil || len(saved.Entries) != 10*365*Places {
		t.Errorf("%d entries are left: %v", len(saved.Entries), err)
	}
}

func TestDailyBestAndStreak(t *testing.T) {
	var s Scores
	for i, day := range []int{4, 0, 3, 2, 4} {
		s.Put(dailyEntry(firstDay().AddDate(0, 0, day).Add(time.Duration(i)), i+1))
	}
	lastDay := firstDay().AddDate(0, 0, 4)
	if s.DailyBest(lastDay, false) != 5 || s.DailyBest(lastDay, true) != 0 {
		t.Errorf("the best is %d, and %d turn-based", s.DailyBest(lastDay, false), s.DailyBest(lastDay, true))
	}
	for day, want := range []int{1, 1, 1, 2, 3, 3, 0} {
		if got := s.Streak(firstDay().AddDate(0, 0, day)); got != want {
			t.Errorf("on day %d the streak is %d, want %d", day, got, want)
		}
	}
}

func TestLongestStreak(t *testing.T) {
	var s Scores
	if got := s.LongestStreak(); got != 0 {
		t.Errorf("with no games it is %d", got)
	}
	for _, played := range []struct{ day, want int }{{0, 1}, {2, 1}, {3, 2}, {3, 2}, {7, 2}, {1, 4}, {8, 4}} {
		s.Put(dailyEntry(firstDay().AddDate(0, 0, played.day), 1))
		if got := s.LongestStreak(); got != played.want {
			t.Errorf("after day %d it is %d, want %d", played.day, got, played.want)
		}
	}
}

func TestBestsHasOneEntryOfEachTable(t *testing.T) {
	var s Scores
	s.Put(dailyEntry(firstDay(), 4))
	s.Put(entry(6, 30, 1))
	s.Put(entry(8, 12, 2))
	s.Put(entry(6, 5, 3))
	got := s.Bests()
	slices.SortFunc(got, bestFirst)
	if !slices.Equal(got, []Entry{entry(6, 30, 1), entry(8, 12, 2), dailyEntry(firstDay(), 4)}) {
		t.Errorf("got %+v", got)
	}
}

func TestTablesAgreeWithSortingEveryGame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var halves [2]Scores
	bestOfGame := map[int]Entry{}
	for range 2000 {
		game := random.IntN(200)
		played := entry(2+game%3, 1+random.IntN(50), game)
		played.Maze = "5eed"
		halves[random.IntN(2)].Put(played)
		if played.Score > bestOfGame[game].Score {
			bestOfGame[game] = played
		}
	}
	halves[0].Merge(halves[1])
	tables := map[Table][]Entry{}
	for _, best := range bestOfGame {
		tables[best.Table] = append(tables[best.Table], best)
	}
	for table, want := range tables {
		slices.SortFunc(want, func(a, b Entry) int { return cmp.Or(b.Score-a.Score, a.Date.Compare(b.Date)) })
		if got := halves[0].Top(table); !slices.Equal(got, want[:Places]) || halves[0].MazeBest("5eed") < got[0].Score {
			t.Errorf("got %v, want %v", got, want[:Places])
		}
	}
}

// BenchmarkQuestions times what the loop asks of the scores, with no history and with ten years of it.
func BenchmarkQuestions(b *testing.B) {
	for name, years := range map[string]int{"no history": 0, "ten years": 10} {
		s := history(years, Places)
		today := firstDay().AddDate(0, 0, years*365)
		apple := dailyEntry(today, 1)
		for question, ask := range map[string]func(){
			"an apple": func() { apple.Score++; s.Put(apple) },
			"streak":   func() { s.Streak(today) },
			"month":    func() { s.Month(2027, time.March) },
			"bests":    func() { s.Bests() },
		} {
			b.Run(question+"/"+name, func(b *testing.B) {
				for b.Loop() {
					ask()
				}
			})
		}
	}
}
