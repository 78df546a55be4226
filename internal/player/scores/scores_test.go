package scores

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"
)

func entry(speed, score, second int) Entry {
	table := Table{Mode: "walls", Speed: speed}
	return Entry{Table: table, Score: score, Columns: 16, Rows: 16, Date: time.Unix(int64(second), 0)}
}

// asNewest is an old sample as it is written today: the same, but for its version.
func asNewest(sample []byte) string {
	newest := fmt.Sprintf(`"version": %d`, formatVersion)
	return regexp.MustCompile(`"version": \d+`).ReplaceAllString(string(sample), newest)
}

func TestTopTen(t *testing.T) {
	var saved Scores
	saved.Put(entry(7, 1, 0))
	for i := 1; i <= 12; i++ {
		saved.Put(entry(6, 10*i, i))
	}
	for _, tc := range []struct {
		why   string
		entry Entry
		place int
	}{
		{"too low", entry(6, 5, 20), 0},
		{"a tie goes below", entry(6, 120, 21), 2},
		{"the same game, raised", entry(6, 500, 21), 1},
		{"the same game is never lowered", entry(6, 1, 21), 1},
	} {
		if place := saved.Put(tc.entry); place != tc.place {
			t.Errorf("%s: place %d, want %d", tc.why, place, tc.place)
		}
	}
	top := saved.Top(entry(6, 0, 0).Table)
	if len(saved.Entries) != 11 || top[1].Score != 120 || top[9].Score != 40 || saved.High(entry(7, 0, 0).Table) != 1 {
		t.Errorf("got %+v", saved.Entries)
	}
}

func TestVersion1Opens(t *testing.T) {
	data, err := os.ReadFile("testdata/v1.json")
	if err != nil {
		t.Fatal(err)
	}
	saved, err := Parse([]byte("\ufeff" + strings.ReplaceAll(string(data), "\n", "\r\n")))
	classic := saved.High(Table{Mode: "classic", Speed: 6})
	walls := saved.High(Table{Mode: "walls", Speed: 12})
	if err != nil || classic != 31 || walls != 8 || !saved.MazeIsCleared(3) || saved.MazeIsCleared(4) {
		t.Fatalf("got %+v, %v", saved, err)
	}
	if again, err := Format(saved); err != nil || string(again) != asNewest(data) {
		t.Errorf("written back as %s, %v", again, err)
	}
}

func TestUnusableFiles(t *testing.T) {
	for text, says := range map[string]string{
		``:                                                      "damaged",
		`{"version": 1, "entries": [{"mo`:                       "damaged",
		`{"version": 1, "entries": [{}]}`:                       "entry 1",
		`{"version": 99, "entries": 7}`:                         "newer",
		`{"version": 1, "entries": 7}`:                          "damaged",
		`{"version": 1, "mazes_cleared": -1}`:                   "negative",
		`{"version": 1, "entries": [{"mode": "walls"}]}`:        "entry 1",
		`{"version": 3, "daily_medals": {"2026-12-25": "tin"}}`: "bronze",
		`{"version": 3, "daily_medals": {"Friday": "gold"}}`:    "not a date",
		`{"version": 3, "puzzles": {"5eed": {}}}`:               "moves",
		`{}`: "version",
	} {
		if _, err := Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestAScoreOfOneSurvivesItsFile(t *testing.T) {
	data, _ := Format(Scores{Entries: []Entry{entry(6, 1, 0)}})
	if saved, err := Parse(data); err != nil || len(saved.Entries) != 1 {
		t.Errorf("got %+v, %v", saved, err)
	}
}

func TestAListThatNoGameWroteIsRefusedUnread(t *testing.T) {
	text := `{"version": 3, "entries": [` + strings.Repeat(`"",`, maxEntries) + `""]}`
	if _, err := Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), "more than the limit") {
		t.Errorf("got %v", err)
	}
}

func TestTheLimitOfEntriesIsBeyondAFullFile(t *testing.T) {
	shortest, err := json.Marshal(Entry{Table: Table{Mode: "maze"}, Date: time.Unix(0, 0).UTC()})
	if err != nil || len(shortest)*maxEntries < FileLimit {
		t.Errorf("%d of %s fit in a file, %v", maxEntries, shortest, err)
	}
}

func TestAnOverfullTableRanksOnlyItsTopTen(t *testing.T) {
	var saved Scores
	for i := range 100 {
		saved.Entries = append(saved.Entries, entry(6, 1+i, i))
	}
	ranking := saved.index().tables[entry(6, 0, 0).Table]
	if len(ranking) != Places || saved.Put(entry(6, 92, 200)) != 10 {
		t.Errorf("got %v", ranking)
	}
}

func TestAnotherEncodingIsToldToUseUTF8(t *testing.T) {
	if _, err := Parse([]byte("{\x00}\x00")); err == nil || !strings.Contains(err.Error(), "save the file as UTF-8") {
		t.Errorf("got %v", err)
	}
}
