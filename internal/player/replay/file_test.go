package replay

import (
	"strings"
	"testing"
)

func TestFilesThatNoGameWroteSayWhy(t *testing.T) {
	emptyStrings := "[" + strings.Repeat(`"",`, 20_000) + `""]`
	for text, says := range map[string]string{
		`{"version": 3, "turns": ` + emptyStrings + `}`:  "more than the limit",
		`{"version": 3, "puzzle": ` + emptyStrings + `}`: "more than the limit",
		`{"version": 9, "turns": ` + emptyStrings + `}`:  "newer",
		"{\x00}\x00": "save the file as UTF-8",
	} {
		_, gameErr := Parse([]byte(text))
		_, puzzleErr := ParsePuzzle([]byte(text))
		for _, err := range []error{gameErr, puzzleErr} {
			if err == nil || !strings.Contains(err.Error(), says) {
				t.Errorf("%.30q: got %v", text, err)
			}
		}
	}
}
