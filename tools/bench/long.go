package main

import (
	"fmt"
	"path/filepath"
	"time"

	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/rig"
	"snake/internal/store"
	"snake/internal/world"
)

const longLength = 500

// longSnake continues a saved game of Classic, where every cell of the snake
// changes colour at every step.
func longSnake(snake string) playing {
	return func(t rig.T, d *rig.Desktop) (*rig.Program, func()) {
		data := filepath.Join(d.Home, ".local/share/snake")
		files := store.Open(store.Dirs{Config: data, Data: data}, func(message string) { t.Fatalf("%s", message) })
		files.PutReplay("unfinished", replay.Of(helix()), false)
		files.Flush()

		p := launch(d, snake)
		p.Press("Return") // which continues it
		p.AwaitTitle(fmt.Sprint("Size ", longLength))
		return p, func() {
			p.Tap(rig.ArrowDown)
			p.Tap(rig.ArrowRight)
			time.Sleep(2400 * time.Millisecond)
			var size int
			if _, err := fmt.Sscanf(p.Title(), "Snake - Size %d", &size); err != nil || size < longLength {
				t.Fatalf("the long snake bit itself: %s", p.Title())
			}
		}
	}
}

// helix winds a snake round the full-screen board until it is long enough.
func helix() *match.Match {
	m := match.New(match.Setup{Mode: match.Classic, Speed: 6, Columns: 45, Rows: 25, Started: time.Now()})
	for m.Score() < longLength {
		turn := world.East
		if m.Steps()%m.Columns == m.Columns-1 {
			turn = world.South
		}
		m.Apply(world.Turns{turn})
	}
	return m
}
