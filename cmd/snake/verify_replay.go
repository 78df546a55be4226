package main

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
)

// printResult writes the result of a replay. Scripts read these lines, so a
// game that an earlier release could play must keep the lines that it had in that release.
func printResult(out io.Writer, m *match.Match) {
	line := func(name, value string) { _, _ = fmt.Fprintf(out, "%s: %s\n", name, value) }
	line("mode", string(m.Mode))
	line("steps", numbers(m.Steps()))
	if m.Kind().Team {
		line("score", numbers(m.Score()))
		line("apples", numbers(m.Scores()...))
	} else {
		line("score", numbers(m.Scores()...))
	}
	if m.Kind().Needs == match.NeedsVariant {
		line("board", string(m.Variant.Board))
		line("apples", numbers(m.Variant.Apples))
		line("twists", cmp.Or(match.FormatTwists(m.Variant.Twists), "none"))
	}
	if m.Kind().Stopwatch {
		line("speed", numbers(m.Speed))
		line("time", match.Clock(m.Elapsed()))
	}
	if m.Kind().HasCode {
		line("code", challenge.Code(m.Setup))
	}
	if m.TurnBased {
		line("turn-based", "true")
	}
	if m.Day != "" {
		line("day", m.Day)
	}
	if m.Friend.Known {
		line("friend", fmt.Sprintf("%d (%s)", m.Friend.Score, m.Verdict()))
	}
	arena := cmp.Or(m.Arena, match.Square)
	if m.Kind().Timed && len(m.Seats) > 0 || arena != match.Square {
		line("arena", string(arena))
	}
	if m.Assisted.Any() {
		line("assisted", numbers(assistedSeats(m.Assisted)...))
	}
}

// numbers writes the values with spaces between them.
func numbers(values ...int) string { return strings.Trim(fmt.Sprint(values), "[]") }

// assistedSeats lists the numbers of the assisted seats, from 1.
func assistedSeats(assists match.Assists) (seats []int) {
	for i, assisted := range assists {
		if assisted {
			seats = append(seats, i+1)
		}
	}
	return seats
}
