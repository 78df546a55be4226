package challenge

import (
	"fmt"
	"hash/crc32"
	"slices"
	"testing"
	"time"

	"snake/internal/modes/match"
	"snake/internal/world"
)

func christmas() time.Time {
	return time.Date(2026, 12, 25, 23, 30, 0, 0, time.FixedZone("", -11*3600))
}

// A failure here means that players of two releases would get different games.
func TestDailyGamesNeverChange(t *testing.T) {
	daily := Daily(christmas())
	got := fmt.Sprint(daily.Day, " ", daily.Variant, " ", daily.Speed, " ", daily.Seed, " ", Code(daily))
	if got != "2026-12-25 medium, 5 apples, mirror + poison + moult 8 804451 1CM8G-RHK3M" {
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

func TestTheCodeOfAPastDayIsRecognised(t *testing.T) {
	for days, want := range map[int]string{0: "2026-12-25", -1: "2026-12-24", -1096: "2023-12-25", 1: ""} {
		typed := CheckEntry(Code(Daily(christmas().AddDate(0, 0, days)))).Setup
		if got := AsDaily(typed, christmas()).Day; got != want {
			t.Errorf("the game of %+d days is that of %q, want %q", days, got, want)
		}
		typed.Speed++
		if got := AsDaily(typed, christmas()).Day; got != "" {
			t.Errorf("at another speed it is the game of %s", got)
		}
	}
}

func BenchmarkAsDailyOfNoDay(b *testing.B) {
	for b.Loop() {
		AsDaily(match.Setup{Mode: match.Arcade, Variant: match.DefaultVariant(), Speed: 7}, christmas())
	}
}

func TestASurpriseIsPlayable(t *testing.T) {
	var seen world.Twists
	for seed := range uint64(500) {
		variant, speed := Surprise(seed)
		if err := (match.Setup{Mode: match.Arcade, Variant: variant, Speed: speed}).Validate(); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		names := variant.Twists.Names()
		if slices.Contains(names, "flip") && slices.Contains(names, "warp") {
			t.Errorf("seed %d gives %s", seed, variant)
		}
		if again, _ := Surprise(seed); again != variant {
			t.Errorf("seed %d gives %s, and then %s", seed, variant, again)
		}
		seen |= variant.Twists
	}
	for _, twist := range world.AllTwists() {
		if want := twist.Name != "peaceful"; seen.Has(twist) != want {
			t.Errorf("%s is drawn: %v, want %v", twist.Name, seen.Has(twist), want)
		}
	}
}
