package profile

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"snake/internal/modes/match"
	"snake/internal/player/scores"
)

// TableOf returns the table that a game competes in. A daily game has one of its own
// only on its day: played later, it is Arcade like any other.
func TableOf(setup match.Setup) scores.Table {
	table := scores.Table{Mode: string(setup.Mode), Speed: setup.Speed}
	if setup.TurnBased {
		table.Speed = scores.TurnBased
	}
	if setup.Level != nil {
		table.Maze = setup.Level.ID()
	}
	if setup.Mode.Kind().Needs == match.NeedsVariant {
		table.Board = string(setup.Variant.Board)
		table.Apples = setup.Variant.Apples
		table.Twists = match.FormatTwists(setup.Variant.Twists)
	}
	if setup.Mode.Kind().Needs == match.NeedsSeats {
		table.Players = len(setup.Seats)
	}
	if setup.Day == setup.Started.Format(time.DateOnly) {
		table.Day = setup.Day
	}
	return table
}

// RecordName returns the name of the replay of a table's best game.
func RecordName(table scores.Table) string {
	if table.Day != "" && table.Speed == scores.TurnBased {
		return "record-daily-1-" + table.Day
	}
	if table.Day != "" {
		return "record-daily-" + table.Day
	}
	parts := []string{"record", table.Mode, strconv.Itoa(table.Speed), table.Maze}
	if table.Board != "" {
		parts = append(parts, table.Board, strconv.Itoa(table.Apples), strings.ReplaceAll(table.Twists, ",", "-"))
	}
	if table.Players > 0 {
		parts = append(parts, strconv.Itoa(table.Players), "players")
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "-")
}
