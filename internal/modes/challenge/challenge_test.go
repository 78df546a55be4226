package challenge

import (
	"fmt"
	"hash/crc32"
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
