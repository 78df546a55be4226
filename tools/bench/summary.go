package main

import (
	"fmt"
	"strings"
)

// figures is one row of the table of real games in docs/developers/performance.md.
type figures struct {
	cpu            float64 // ms/s, with sound
	againstVonsh   float64
	againstFloor   float64 // muted
	sprites        float64 // new ones a second, after the warm-up
	slowFrame      float64 // ms of CPU in the 99th-percentile frame
	againstEarlier float64 // of that frame; 0 if there is no earlier build
	memory         float64 // MB over Classic's
}

// targets is the most that a real game may cost.
func targets() figures {
	return figures{againstVonsh: 0.5, againstFloor: 1.5, sprites: 5, againstEarlier: 0.5, memory: 16}
}

// orWorse takes the worse of each figure.
func (f figures) orWorse(other figures) figures {
	return figures{
		cpu:            max(f.cpu, other.cpu),
		againstVonsh:   max(f.againstVonsh, other.againstVonsh),
		againstFloor:   max(f.againstFloor, other.againstFloor),
		sprites:        max(f.sprites, other.sprites),
		slowFrame:      max(f.slowFrame, other.slowFrame),
		againstEarlier: max(f.againstEarlier, other.againstEarlier),
		memory:         max(f.memory, other.memory),
	}
}

// row is a line of a Markdown table. It leaves a cell empty for a ratio or a time of 0, which was not measured.
func (f figures) row(title string) string {
	optional := func(format string, value float64) string {
		if value == 0 {
			return ""
		}
		return fmt.Sprintf(format, value)
	}
	cells := []string{
		title,
		optional("%.0f", f.cpu),
		optional("%.2f", f.againstVonsh),
		optional("%.2f", f.againstFloor),
		fmt.Sprintf("%.1f", f.sprites),
		optional("%.2f", f.slowFrame),
		optional("%.2f", f.againstEarlier),
		fmt.Sprintf("%.1f", f.memory),
	}
	return "| " + strings.Join(cells, " | ") + " |\n"
}

// summary is the table of the games that were played, each at its worst on any ground. It is empty if none was.
func summary(worst map[string]figures) string {
	titles := map[string]string{
		"arcade-small":  "Arcade, small board, three twists",
		"arcade-medium": "Arcade, medium board, warp",
		"maze":          "Mazes",
		"demo":          "The demo",
		"feast":         "Feast of four Hard bots",
	}
	var rows string
	for _, kind := range gameKinds() {
		if worst[kind].cpu > 0 {
			rows += worst[kind].row(titles[kind])
		}
	}
	if rows == "" {
		return ""
	}
	const heading = "| Game | CPU, ms/s | Against vonsh | Muted, against its floor | New sprites a second " +
		"| Slow frame, ms | Against the earlier build | MB over Classic |\n" +
		"|---|---:|---:|---:|---:|---:|---:|---:|\n"
	return heading + rows + targets().row("Target: at most")
}
