package scores

import (
	"os"
	"testing"
)

func TestVersion2Opens(t *testing.T) {
	data, err := os.ReadFile("testdata/v2.json")
	if err != nil {
		t.Fatal(err)
	}
	saved, err := Parse(data)
	table := Table{Mode: "arcade", Speed: 8, Board: "medium", Apples: 3, Twists: "wrap,flip"}
	if err != nil || saved.High(table) != 31 || saved.RecordSplits(table) != [4]int{90, 260} {
		t.Errorf("got %+v, %v", saved, err)
	}
	table.Day = "2026-12-25"
	if saved.High(table) != 7 {
		t.Errorf("the day's best is %d", saved.High(table))
	}
	if again, err := Format(saved); err != nil || string(again) != asNewest(data) {
		t.Errorf("written back as %s, %v", again, err)
	}
}
