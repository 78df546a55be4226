package settings

import (
	"strconv"
	"strings"

	"snake/internal/modes/match"
	"snake/internal/world"
)

func applesField(apples *int) field {
	return field{"apples", "1, 3 or 5", strconv.Itoa(*apples), func(values []string) bool {
		parsed, err := match.ParseApples(strings.Join(values, " "))
		if err == nil {
			*apples = parsed
		}
		return err == nil
	}}
}

func twistsField(twists *world.Twists) field {
	every := ^world.Twists(0)
	return field{"twists", "any of " + quoteAll(every.Names()), "[" + quoteAll(twists.Names()) + "]", func(values []string) bool {
		parsed, err := match.ParseTwists(strings.Join(values, ","))
		if err == nil {
			*twists = parsed
		}
		return err == nil
	}}
}

func seatsField(lineUp *match.LineUp) field {
	return field{"seats", "two to four of " + quoteAll(match.VersusSeats()), "[" + quoteAll(lineUp.Seats()) + "]", func(values []string) bool {
		seats, err := match.ParseSeats(strings.Join(values, ","))
		if err == nil {
			*lineUp = match.LineUpOf(seats...)
		}
		return err == nil
	}}
}
