// Package challenge is Arcade games that people share: the game of each day, and
// the code that names any game.
package challenge

import (
	"time"

	"snake/internal/modes/match"
	"snake/internal/player/scores"
	"snake/internal/world"
)

// Daily is the game of the date that a time has in its own zone.
//
// Every release must give the same one, so the lists and the draws here are
// frozen. A new twist does not join them.
func Daily(date time.Time) match.Setup {
	year, month, day := date.Date()
	random := world.NewRandom(uint64(year*10000 + int(month)*100 + day))
	setup := match.Setup{Mode: match.Arcade, Challenge: true, Day: date.Format(time.DateOnly)}
	setup.Variant.Board = draw(&random, match.Small, match.Medium, match.Medium, match.Large)
	setup.Variant.Apples = draw(&random, 1, 3, 3, 5)
	setup.Variant.Twists = drawTwists(&random)
	setup.Speed = draw(&random, 6, 8, 8, 10)
	if setup.Variant.Board == match.Small {
		setup.Speed = 6 // there is little room to react
	}
	setup.Seed = uint64(random.Below(1_000_000))
	return setup
}

func draw[T match.BoardSize | int](random *world.Random, choices ...T) T {
	return choices[random.Below(len(choices))]
}

// drawTwists takes two or three. Peaceful would give everyone the same score,
// and flip takes the point out of warp, by moving only the tail.
func drawTwists(random *world.Random) (twists world.Twists) {
	names := []string{"wrap", "mirror", "flip", "warp", "keys", "poison", "rubble", "moult", "drift"}
	taken := map[string]bool{}
	for count := draw(random, 2, 3); len(taken) < count; {
		name := names[random.Below(len(names))]
		if clash := name == "flip" && taken["warp"] || name == "warp" && taken["flip"]; !clash {
			taken[name] = true
		}
	}
	for _, twist := range world.AllTwists() {
		if taken[twist.Name] {
			twists |= twist.Bit
		}
	}
	return twists
}

// Best is the top score made in a day's game on that day, or 0.
func Best(book *scores.Book, date time.Time, turnBased bool) (best int) {
	day := date.Format(time.DateOnly)
	for _, entry := range book.Entries {
		if entry.Day == day && (entry.Speed == scores.TurnBased) == turnBased {
			best = max(best, entry.Score)
		}
	}
	return best
}

// Streak is the days in a row on which the daily game was scored in. Today's
// may be still to come.
func Streak(book *scores.Book, today time.Time) (days int) {
	played := map[string]bool{}
	for _, entry := range book.Entries {
		played[entry.Day] = true
	}
	// In UTC no change of the clocks can skip or repeat a day.
	date := time.Date(today.Year(), today.Month(), today.Day(), 0, 0, 0, 0, time.UTC)
	if !played[date.Format(time.DateOnly)] {
		date = date.AddDate(0, 0, -1)
	}
	for played[date.Format(time.DateOnly)] {
		days++
		date = date.AddDate(0, 0, -1)
	}
	return days
}
