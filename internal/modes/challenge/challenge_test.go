package challenge

import (
	"errors"
	"fmt"
	"hash/crc32"
	"reflect"
	"strings"
	"testing"
	"time"

	"snake/internal/modes/match"
	"snake/internal/player/scores"
	"snake/internal/world"
)

func christmas() time.Time {
	return time.Date(2026, 12, 25, 23, 30, 0, 0, time.FixedZone("", -11*3600))
}

// A failure here means that players of two releases would get different games.
func TestDailyGamesNeverChange(t *testing.T) {
	daily := Daily(christmas())
	if got := fmt.Sprint(daily.Day, " ", daily.Variant, " ", daily.Speed, " ", daily.Seed, " ", Code(daily)); got != "2026-12-25 medium, 5 apples, mirror + poison + moult 8 804451 1CM8G-RHK3M" {
		t.Errorf("got %s", got)
	}
	var decade []byte
	for day := range 3653 {
		daily := Daily(christmas().AddDate(0, 0, day))
		if twists := len(daily.Variant.Twists.List()); daily.Validate() != nil || twists < 2 || twists > 3 {
			t.Fatalf("%+v", daily)
		}
		decade = fmt.Appendln(decade, daily.Variant, Code(daily), fruitOf(daily))
	}
	if sum := crc32.ChecksumIEEE(decade); sum != 0xbf4f4ac8 {
		t.Errorf("ten years of games sum to %#x", sum)
	}
}

func fruitOf(setup match.Setup) (cells []world.Cell) {
	for _, item := range match.New(setup).World.Items() {
		cells = append(cells, item.Cell)
	}
	return cells
}

func TestEveryGameHasACode(t *testing.T) {
	random := world.NewRandom(1)
	for twists := range world.Twists(1) << len(world.AllTwists()) {
		want := match.Setup{
			Mode: match.Arcade, Challenge: true, Speed: 2 + random.Below(29), Seed: uint64(random.Below(match.ArcadeSeeds)),
			Variant: match.Variant{Board: match.Boards()[random.Below(3)], Apples: match.AppleCounts()[random.Below(3)], Twists: twists},
		}
		code := Code(want)
		sloppy := strings.NewReplacer("1", "l", "0", "O", "-", " \u2013 ", "v", "u").Replace(strings.ToLower(code))
		for _, text := range []string{code, " " + sloppy + "\r\n", strings.ReplaceAll(code, "-", "")} {
			if got, err := Parse(text); err != nil || !reflect.DeepEqual(got, want) {
				t.Fatalf("%q gives %+v, %v", text, got, err)
			}
		}
	}
}

func TestEverySlipIsCaught(t *testing.T) {
	code := strings.ReplaceAll(Code(Daily(christmas())), "-", "")
	for i := range code {
		slips := []string{code[:i] + code[i+1:]}
		for _, wrong := range alphabet {
			slips = append(slips, code[:i]+string(wrong)+code[i+1:])
		}
		for j := range i {
			swapped := []byte(code)
			swapped[i], swapped[j] = swapped[j], swapped[i]
			slips = append(slips, string(swapped))
		}
		for _, slip := range slips {
			if _, err := Parse(slip); slip != code && !errors.Is(err, ErrMistyped) {
				t.Errorf("%s for %s: %v", slip, code, err)
			}
		}
	}
}

func TestBadTextIsExplained(t *testing.T) {
	newer := spell([]byte{2, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 0})
	for text, want := range map[string]string{
		"":                             "not a challenge",
		"shall we play a game or not?": "not a challenge",
		"2026-02-30":                   "no such date",
		newer:                          "newer Snake",
		"Snake: 4 in 0:09. " + newer:   "newer Snake",
		spell([]byte{1, 31, 31, 0, 0, 0, 0, 0, 0, 0}): "mistyped",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestDatesAndPastedResultsGiveTheirGames(t *testing.T) {
	daily := Daily(christmas())
	own := match.New(match.Setup{Mode: match.Arcade, Speed: 8, Seed: 1<<64 - 1})
	for range 4 {
		own.Apply(world.Turns{world.East})
	}
	if got, want := Result(own), "Snake: 1 in 0:00.5. Medium board, 3 apples. No twists. Speed 8. Code "+Code(own.Setup); got != want {
		t.Errorf("got %s", got)
	}
	for text, want := range map[string]match.Setup{
		"2026-12-25": daily,
		"[2026-12-26 09:00] " + Result(match.New(daily)) + " beat that!": daily,
		"[2026-12-25 09:00] " + Result(own):                              {Mode: match.Arcade, Speed: 8, Seed: 551615, Variant: match.DefaultVariant(), Challenge: true},
	} {
		if got, err := Parse(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q gives %+v, %v", text, got, err)
		}
	}
}

func TestBestAndStreak(t *testing.T) {
	book := &scores.Book{}
	for i, day := range []string{"2026-12-21", "2026-12-23", "2026-12-24", "2026-12-25", "2026-12-25", ""} {
		book.Entries = append(book.Entries, scores.Entry{Table: scores.Table{Day: day}, Score: i + 1})
	}
	if best := Best(book, christmas(), false); best != 5 {
		t.Errorf("the best is %d", best)
	}
	for later, want := range []int{3, 3, 0} {
		if got := Streak(book, christmas().AddDate(0, 0, later)); got != want {
			t.Errorf("%d days later the streak is %d", later, got)
		}
	}
}
