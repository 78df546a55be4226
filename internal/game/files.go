package game

import (
	"fmt"
	"path/filepath"
	"strings"

	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/player/effect"
	"snake/internal/player/replay"
	"snake/internal/view/menu"
)

// openFile shows a replay or plays a maze. The game on the board waits meanwhile.
func openFile(s *shared, d director, path string) {
	d.stage().pause()
	s.effects.Add(effect.OpenFile{Path: path, Then: func(r *replay.Replay, level *maze.Level, err error) {
		switch {
		case err != nil:
			s.tell(d, s.T("Not opened"), s.T("Snake cannot read that file as a replay or a maze."), err.Error())
		case r != nil:
			d.watch(r)
		default:
			begin(d, match.Setup{Mode: match.Maze, Level: level})
		}
	}})
}

// keepItem saves a replay for good, and says where.
func keepItem(s *shared, d director, r *replay.Replay) menu.Row {
	return menu.Item(s.T("Save replay"), "", func() {
		s.effects.Add(effect.KeepReplay{Name: keptName(r), Replay: r, Then: func(path string, err error) {
			if err != nil {
				s.tell(d, s.T("Not saved"), err.Error())
				return
			}
			s.tell(d, s.T("Replay saved"), filepath.Base(path), s.F("It is in the folder %s", filepath.Dir(path)),
				s.T("Drop it on this window to watch it."))
		}})
	})
}

// keptName is as in "arcade-2026-12-25-183005-score-23".
func keptName(r *replay.Replay) string {
	score := strings.ReplaceAll(match.Tally(r.Scores), " : ", "-")
	return fmt.Sprintf("%s-%s-score-%s", r.Mode, r.Started.Format("2006-01-02-150405"), score)
}
