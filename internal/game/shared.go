package game

import (
	"slices"
	"sync"
	"time"

	"snake/internal/effect"
	"snake/internal/match"
	"snake/internal/maze"
	"snake/internal/profile"
	"snake/internal/scene"
	"snake/internal/typeface"
	"snake/internal/world"
)

// shared is what outlasts any one screen.
type shared struct {
	effects  *effect.Queue
	settings *profile.Settings
	records  *profile.Records
	shelf    *profile.Shelf
	devices  *devices
	lineUp   lineUp
	lastMode match.Mode // as of the start
	notices  notices
	view     scene.View

	seed   func() uint64
	now    func() time.Time
	levels func() []*maze.Level  // read when first needed
	font   func() *typeface.Font // likewise, to find what the mouse is on
}

func newShared(config Config, view scene.View) *shared {
	effects := &effect.Queue{}
	settings := profile.NewSettings(config.Settings, effects)
	settings.Muted = settings.Muted || config.Muted
	return &shared{
		effects:  effects,
		settings: settings,
		records:  profile.NewRecords(config.Scores, config.Replays, effects),
		shelf:    profile.NewShelf(config.Unfinished, effects),
		lastMode: config.LastMode,
		devices:  &devices{settings: settings, layout: config.Layout},
		lineUp:   lineUp{match.Arrows, match.EasyBot},
		view:     view,
		seed:     config.Seed,
		now:      config.Now,
		levels:   sync.OnceValue(maze.Levels),
		font:     sync.OnceValue(typeface.New),
	}
}

func (s *shared) theme() scene.Theme { return scene.ThemeNamed(s.settings.Theme) }

// newMatch begins a game, filling in what its setup leaves open.
func (s *shared) newMatch(setup match.Setup) *match.Match {
	setup.Version, setup.Speed, setup.Seed, setup.Started = 0, s.settings.Speed, s.seed(), s.now()
	switch needs := setup.Mode.Kind().Needs; {
	case needs == match.NeedsGrid:
		setup.Columns, setup.Rows = s.view.Grid()
	case needs == match.NeedsLevel && setup.Level == nil:
		setup.Level = s.levels()[s.furthestLevel()]
	case needs == match.NeedsSeats && setup.Seats == nil:
		setup.Seats = s.lineUp.seats()
	}
	return match.New(setup)
}

// fillsWindow reports whether a game has the board that this window would give it.
func (s *shared) fillsWindow(m *match.Match) bool {
	columns, rows := s.view.Grid()
	return m.Columns == columns && m.Rows == rows
}

// furthestLevel is the index of the last maze that is open to the player.
func (s *shared) furthestLevel() int { return min(s.records.MazesCleared, len(s.levels())-1) }

// levelNumber is the place of a maze among the game's own, from 1, or 0.
func (s *shared) levelNumber(level *maze.Level) int {
	if level == nil {
		return 0
	}
	id := level.ID()
	return 1 + slices.IndexFunc(s.levels(), func(l *maze.Level) bool { return l.ID() == id })
}

func (s *shared) sound(events world.Events) {
	if events.Any().Hit {
		s.effects.Add(effect.Play{Sound: effect.Beep})
	}
	if events.Any().Ate || events.Any().Bonus > 0 {
		s.effects.Add(effect.Play{Sound: effect.Crunch})
	}
}
