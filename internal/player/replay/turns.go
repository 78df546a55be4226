package replay

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snake/internal/modes/match"
	"snake/internal/world"
)

// letters is in the order of world.Dirs.
const letters = "NESW"

// formatTurns gives each snake a list such as "0E 5S 1W": the steps since its
// last turn, and the new direction.
func formatTurns(turns []match.Turn, snakes int) (lists []string) {
	for snake := range snakes {
		var list []byte
		var last int32
		for _, turn := range turns {
			if int(turn.Snake) == snake {
				list = append(strconv.AppendInt(list, int64(turn.Step-last), 10), letters[turn.Dir-world.North], ' ')
				last = turn.Step
			}
		}
		lists = append(lists, strings.TrimSpace(string(list)))
	}
	return lists
}

func parseTurns(lists []string, steps int) (turns []match.Turn, err error) {
	for snake, list := range lists {
		step := 0
		shortestWait := 0
		for word := range strings.FieldsSeq(list) {
			wait, err := strconv.Atoi(word[:len(word)-1])
			dir := strings.IndexByte(letters, word[len(word)-1])
			if err != nil || dir < 0 || wait < shortestWait || wait >= steps-step {
				return nil, fmt.Errorf("%.20q is not a turn within the game", word)
			}
			step += wait
			shortestWait = 1
			turns = append(turns, match.Turn{Step: int32(step), Snake: uint8(snake), Dir: world.Dirs()[dir]})
		}
	}
	slices.SortFunc(turns, func(a, b match.Turn) int {
		return cmp.Or(cmp.Compare(a.Step, b.Step), cmp.Compare(a.Snake, b.Snake))
	})
	return turns, nil
}
