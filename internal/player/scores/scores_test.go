package scores

import (
	"os"
	"strings"
	"testing"
	"time"
)

func entry(speed, score, second int) Entry {
	return Entry{Table: Table{Mode: "walls", Speed: speed}, Score: score, Columns: 16, Rows: 16, Date: time.Unix(int64(second), 0)}
}

func TestTopTen(t *testing.T) {
	var book Book
	book.Put(entry(7, 1, 0))
	for i := 1; i <= 12; i++ {
		book.Put(entry(6, 10*i, i))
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
		if place := book.Put(tc.entry); place != tc.place {
			t.Errorf("%s: place %d, want %d", tc.why, place, tc.place)
		}
	}
	top := book.Top(entry(6, 0, 0).Table)
	if len(book.Entries) != 11 || top[1].Score != 120 || top[9].Score != 40 || book.High(entry(7, 0, 0).Table) != 1 {
		t.Errorf("got %+v", book.Entries)
	}
}

func TestVersion1Opens(t *testing.T) {
	data, err := os.ReadFile("testdata/v1.json")
	if err != nil {
		t.Fatal(err)
	}
	book, err := Parse([]byte("\ufeff" + strings.ReplaceAll(string(data), "\n", "\r\n")))
	if err != nil || book.High(Table{Mode: "classic", Speed: 6}) != 31 || book.High(Table{Mode: "walls", Speed: 12}) != 8 {
		t.Fatalf("got %+v, %v", book, err)
	}
	if again, err := Format(book); err != nil || string(again) != string(data) {
		t.Errorf("written back as %s, %v", again, err)
	}
}

func TestUnusableFiles(t *testing.T) {
	for text, says := range map[string]string{
		``:                                               "damaged",
		`{"version": 1, "entries": [{"mo`:                "damaged",
		`{"version": 1, "entries": [{}]}`:                "entry 1",
		`{"version": 99, "entries": 7}`:                  "newer",
		`{"version": 1, "entries": 7}`:                   "damaged",
		`{"version": 1, "mazes_cleared": -1}`:            "negative",
		`{"version": 1, "entries": [{"mode": "walls"}]}`: "entry 1",
		`{}`: "version",
	} {
		if _, err := Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestAScoreOfOneSurvivesItsFile(t *testing.T) {
	data, _ := Format(Book{Entries: []Entry{entry(6, 1, 0)}})
	if book, err := Parse(data); err != nil || len(book.Entries) != 1 {
		t.Errorf("got %+v, %v", book, err)
	}
}
