package trial

import (
	"testing"

	"snake/internal/modes/maze"
)

// medalGames is how many games the campaign's medals were set from.
const medalGames = 51

// The bot may come to play a little differently, but a medal stays as it is.
// For a new level, this prints the lines to add to the table.
func TestTheBotClearsEveryLevelAndBearsOutItsMedals(t *testing.T) {
	for _, level := range maze.Levels() {
		result, err := Run(t.Context(), level, medalGames)
		if err != nil || result.Cleared() < medalGames*9/10 {
			t.Errorf("%s: %v, %v", level.Name, result, err)
		}
		want, _ := result.Medals(level)
		got, ok := CampaignMedals(level)
		near := func(a, b int) bool { return max(a-b, b-a) <= (want.Gold-want.Bronze)/8 }
		if !ok || got.Bronze != want.Bronze || !near(got.Silver, want.Silver) || !near(got.Gold, want.Gold) {
			t.Errorf("has %v, but the bot's play gives\n{%q, Medals{%d, %d, %d}}, // %s",
				got, level.ID(), want.Bronze, want.Silver, want.Gold, level.Name)
		}
		t.Logf("%s: %v", level.Name, result)
	}
}
