// Package challenge is Arcade games that people share: the game of each day, and
// the code that names any game.
package challenge

import (
	"time"

	"snake/internal/modes/match"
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

// AsDaily makes a game count for the medal and the streak of a date, if it has the code of that date's game.
func AsDaily(setup match.Setup, date time.Time) match.Setup {
	if daily := Daily(date); Code(setup) == Code(daily) {
		setup.Day = daily.Day
	}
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
