package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"snake/tools/rig"
)

// history measures a record run with ten years of daily games in the scores, and with none.
func (b bench) history() {
	costs := sideBySide(gameLength, b.recordRun(3653), b.recordRun(0))
	judgeRatio("ten years of scores", costs[0], "none", costs[1], 1.2)
	report("ten years of scores: resident", costs[0].resident, "MB")
	report("none: resident", costs[1].resident, "MB")
}

// recordRun plays a maze of one lane, in which every apple falls on the snake's
// way and sets a record.
func (b bench) recordRun(days int) starter {
	return func(t rig.T, d *rig.Desktop) player {
		rig.Check(t, os.MkdirAll(dataDir(d), 0o700))
		rig.Check(t, os.WriteFile(filepath.Join(dataDir(d), "scores.json"), dailyScores(days), 0o600))
		wall := strings.Repeat(strings.Repeat("#", 45)+"\n", 12)
		lane := writeFile(t, "lane.txt", []byte("apples: 30\n"+wall+"S"+strings.Repeat(".", 44)+"\n"+wall))
		command := []string{b.snake, "--maze", lane, "--mute", "--renderer", "software"}

		// A short game at another speed comes first, since a build may convert an old file once.
		first := straight(append(command, "--speed", "20")...)(t, d)
		time.Sleep(4 * time.Second)
		first.ClickClose()
		first.ExitCode()

		p := straight(append(command, "--speed", "12")...)(t, d)
		p.finish = func() { fmt.Println("played:", p.Title()) }
		return p
	}
}

// dailyScores is a scores file in format 2, with three tries at the daily game on each of so many days.
func dailyScores(days int) []byte {
	const entry = `{"mode": "arcade", "speed": 8, "board": "medium", "apples": 3, "twists": "wrap,flip",
		"day": %q, "score": %d, "columns": 18, "rows": 14, "splits": [90, 260, 0, 0], "date": %q}`
	var entries []string
	for day := range days {
		for try := range 3 {
			date := time.Now().AddDate(0, 0, -1-day).Add(time.Duration(try) * time.Second)
			entries = append(entries, fmt.Sprintf(entry, date.Format(time.DateOnly), 30+try, date.Format(time.RFC3339)))
		}
	}
	return []byte(`{"version": 2, "entries": [` + strings.Join(entries, ",\n") + "]}\n")
}
