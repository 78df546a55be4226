// Package challenge is Arcade games that people share: the game of each day, a
// surprise mix, and the code that names any game.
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
	setup.Variant, setup.Speed = drawMix(&random, dailyTwists())
	setup.Seed = uint64(random.Below(1_000_000))
	return setup
}

// daysRecognised is how far back AsDaily looks, one day at a time: three years.
const daysRecognised = 3 * 366

// AsDaily gives a game its Day, if it has the code of today's game or of an earlier day's.
func AsDaily(setup match.Setup, today time.Time) match.Setup {
	year, month, day := today.Date()
	for back := range daysRecognised {
		// In UTC no change of the clocks can skip or repeat a day.
		daily := Daily(time.Date(year, month, day-back, 0, 0, 0, 0, time.UTC))
		if daily.Seed == setup.Seed && Code(daily) == Code(setup) {
			setup.Day = daily.Day
			break
		}
	}
	return setup
}

// Surprise picks a mix that plays well, and a speed that suits it. It draws as the daily game does, with haste too.
func Surprise(seed uint64) (variant match.Variant, speed int) {
	random := world.NewRandom(seed)
	return drawMix(&random, append(dailyTwists(), "haste"))
}

// dailyTwists leaves out Peaceful, which would give everyone the same score.
func dailyTwists() []string {
	return []string{"wrap", "mirror", "flip", "warp", "keys", "poison", "rubble", "moult", "drift"}
}

func drawMix(random *world.Random, twists []string) (variant match.Variant, speed int) {
	variant.Board = draw(random, match.Small, match.Medium, match.Medium, match.Large)
	variant.Apples = draw(random, 1, 3, 3, 5)
	variant.Twists = drawTwists(random, twists)
	speed = draw(random, 6, 8, 8, 10)
	if variant.Board == match.Small {
		speed = 6 // there is little room to react
	}
	return variant, speed
}

func draw[T match.BoardSize | int](random *world.Random, choices ...T) T {
	return choices[random.Below(len(choices))]
}

// drawTwists takes two or three of the names, but never flip and warp: flip takes the
// point out of warp, by moving only the tail.
func drawTwists(random *world.Random, names []string) (twists world.Twists) {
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
