package settings

import (
	"strconv"
	"strings"

	"snake/internal/modes/match"
	"snake/internal/world"
)

func applesField(apples *int) field {
	read := func(values []string) bool {
		parsed, err := match.ParseApples(strings.Join(values, " "))
		if err == nil {
			*apples = parsed
		}
		return err == nil
	}
	return field{name: "apples", allowed: "1, 3 or 5", written: strconv.Itoa(*apples), read: read}
}

func twistsField(twists *world.Twists) field {
	read := func(values []string) bool {
		parsed, err := match.ParseTwists(strings.Join(values, ","))
		if err == nil {
			*twists = parsed
		}
		return err == nil
	}
	every := ^world.Twists(0)
	allowed := "any of " + quoteAll(every.Names())
	return field{name: "twists", allowed: allowed, written: "[" + quoteAll(twists.Names()) + "]", read: read}
}

func seatsField(lineUp *match.LineUp) field {
	read := func(values []string) bool {
		seats, err := match.ParseSeats(strings.Join(values, ","))
		if err == nil {
			*lineUp = match.LineUpOf(seats...)
		}
		return err == nil
	}
	allowed := "two to four of " + quoteAll(match.VersusSeats())
	return field{name: "seats", allowed: allowed, written: "[" + quoteAll(lineUp.Seats()) + "]", read: read}
}
