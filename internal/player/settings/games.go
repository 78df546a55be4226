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

// assistedField lists the assisted seats by their numbers, from 1.
func assistedField(assisted *match.Assists) field {
	read := func(values []string) bool {
		var parsed match.Assists
		for word := range strings.FieldsSeq(strings.Join(values, " ")) {
			number, err := strconv.Atoi(word)
			if err != nil || number < 1 || number > len(parsed) {
				return false
			}
			parsed[number-1] = true
		}
		*assisted = parsed
		return true
	}
	var numbers []string
	for place, on := range assisted {
		if on {
			numbers = append(numbers, strconv.Itoa(place+1))
		}
	}
	written := "[" + strings.Join(numbers, ", ") + "]"
	return field{name: "assisted", allowed: "any of the seats 1, 2, 3, 4", written: written, read: read}
}

func versusSpeedField(speed *int) field {
	f := numberField("versus_speed", speed, match.MinSpeed, match.MaxSpeed)
	readNumber := f.read
	f.read = func(values []string) bool {
		if !strings.EqualFold(strings.Join(values, " "), "auto") {
			return readNumber(values)
		}
		*speed = 0
		return true
	}
	f.allowed += `, or "auto" to follow speed`
	if *speed == 0 {
		f.written = `"auto"`
	}
	return f
}
