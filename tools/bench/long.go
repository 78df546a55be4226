package main

import (
	"fmt"
	"path/filepath"
	"time"

	"snake/internal/job"
	"snake/internal/modes/match"
	"snake/internal/player/replay"
	"snake/internal/player/store"
	"snake/internal/world"
	"snake/tools/rig"
)

// longClassic is the worst case of blocks: every cell changes colour at every step.
func (b bench) longClassic() {
	costs := sideBySide(shortRun, continued(500, b.snake), playVonsh)
	judgeRatio("Classic, 500 cells", costs[0], "vonsh", costs[1], 1.0/4)
}

func (b bench) longGarden() {
	words := []string{b.snake, "--mute", "--look", "garden", "--renderer", "software"}
	costs := sideBySide(shortRun, continued(200, words...), continued(5, words...))
	judgeRatio("garden, 200 cells", costs[0], "5 cells", costs[1], 1.25)
}

// continued is a saved game of Classic with a snake of some length.
func continued(length int, words ...string) starter {
	return func(t rig.T, d *rig.Desktop) player {
		files := openStore(t, d)
		files.PutReplay("unfinished", replay.Of(helix(length)), false)
		files.Flush()

		p := launch(t, d, words...)
		p.Press("Return") // which continues it
		p.AwaitTitle(fmt.Sprint("Size ", length))
		steer := func(beat int) {
			if beat%4 == 0 {
				p.Tap(rig.ArrowDown)
				p.Tap(rig.ArrowRight)
			}
		}
		checkLength := func() {
			var size int
			_, err := fmt.Sscanf(p.Title(), "Snake - Size %d", &size)
			if err != nil || size < length {
				t.Fatalf("the long snake bit itself: %s", p.Title())
			}
		}
		return player{Program: p, steer: steer, finish: checkLength}
	}
}

// dataDir is where the games on a desktop keep their files.
func dataDir(d *rig.Desktop) string { return filepath.Join(d.Home, ".local/share/snake") }

// openStore gives the files of the games on a desktop.
func openStore(t rig.T, d *rig.Desktop) *store.Store {
	dirs := store.Dirs{Config: dataDir(d), Data: dataDir(d)}
	return store.Open(dirs, job.NewRunner(), func(message string) { t.Fatalf("%s", message) })
}

// helix winds a snake round the full-screen board until it is long enough.
func helix(length int) *match.Match {
	m := match.New(match.Setup{Mode: match.Classic, Speed: 6, Columns: 45, Rows: 25, Started: time.Now()})
	for m.Score() < length {
		turn := world.East
		if m.Steps()%m.Columns == m.Columns-1 {
			turn = world.South
		}
		m.Apply(world.Turns{turn})
	}
	return m
}
