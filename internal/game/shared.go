package game

import (
	"cmp"
	"image"
	"sync"
	"time"

	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/modes/trial"
	"snake/internal/player/effect"
	"snake/internal/player/profile"
	"snake/internal/player/settings"
	"snake/internal/view/blocks"
	"snake/internal/view/garden"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/view/theme"
)

// shared is what outlasts any one screen.
type shared struct {
	*words
	effects    *effect.Queue
	settings   *profile.Settings
	records    *profile.Records
	shelf      *profile.Shelf
	devices    *devices
	verdicts   *verdicts
	lastMode   match.Mode  // as of the start
	screenSize image.Point // in points, before the player's size is applied
	notices    notices
	view       scene.View
	clock      time.Duration // since the start
	art        *garden.Art
	blocks     blocks.Look

	seed   func() uint64
	now    func() time.Time
	levels func() []*maze.Level // read when first needed
}

func newShared(config Config, view scene.View) *shared {
	effects := &effect.Queue{}
	inForce := profile.NewSettings(config.Settings, effects)
	inForce.Muted = inForce.Muted || config.Muted
	texts := &words{font: config.Font, system: config.Languages}
	s := &shared{
		words:      texts,
		effects:    effects,
		settings:   inForce,
		records:    profile.NewRecords(config.Scores, config.Replays, effects),
		shelf:      profile.NewShelf(config.Unfinished, effects),
		screenSize: config.Screen,
		lastMode:   config.LastMode,
		devices:    &devices{words: texts, settings: inForce, layout: config.Layout, plugged: map[match.Seat]bool{}},
		verdicts:   &verdicts{effects: effects, known: map[string]trial.Result{}},
		view:       view,
		art:        &garden.Art{},
		seed:       config.Seed,
		now:        config.Now,
		levels:     sync.OnceValue(maze.Levels),
	}
	s.speak(inForce.Language)
	return s
}

// inGarden reports whether a game takes that look. Left to itself, one whose
// board is made from the window keeps the pixels that its rules prescribe.
func (s *shared) inGarden(setup match.Setup) bool {
	if s.settings.Look == settings.AutoLook {
		return setup.Mode.Kind().Needs != match.NeedsGrid || len(setup.Seats) > 0
	}
	return s.settings.Look == settings.Garden
}

func (s *shared) theme() theme.Theme { return theme.Named(s.settings.Theme) }

// newMatch begins a game, filling in what its setup leaves open.
func (s *shared) newMatch(setup match.Setup) *match.Match {
	setup.Version, setup.Started, setup.TurnBased = 0, s.now(), s.settings.TurnBased
	if !setup.Challenge {
		setup.Speed, setup.Seed = s.settings.Speed, s.seed()
	}
	switch needs := setup.Mode.Kind().Needs; {
	case needs == match.NeedsGrid:
		setup.Columns, setup.Rows = s.view.Grid()
	case needs == match.NeedsLevel && setup.Level == nil:
		setup.Level = s.levels()[s.furthestLevel()]
	case needs == match.NeedsSeats && setup.Seats == nil:
		setup.Seats, setup.Arena = s.seats(), s.settings.Arena
	case needs == match.NeedsVariant:
		setup.Variant = cmp.Or(setup.Variant, s.settings.Arcade)
	}
	return match.New(setup)
}

// fillsWindow reports whether a game has the board that this window would give it.
func (s *shared) fillsWindow(m *match.Match) bool {
	columns, rows := s.view.Grid()
	return m.Columns == columns && m.Rows == rows
}

func (s *shared) play(sound effect.Sound) { s.effects.Add(effect.Play{Sound: sound}) }

type lookChoice struct{ garden, motion bool }

func (s *shared) lookFor(setup match.Setup) lookChoice {
	return lookChoice{s.inGarden(setup), s.settings.Motion}
}

func (s *shared) newLook(choice lookChoice) look.Look {
	if choice.garden {
		return garden.NewLook(s.art, choice.motion)
	}
	return &s.blocks
}

// picture is a sketch of a mode, in the look that it would take.
func (s *shared) picture(mode match.Mode, sketch []string) scene.Picture {
	skins := skinsOf(mode.Kind(), mode.Kind().Needs == match.NeedsSeats)
	return s.newLook(s.lookFor(match.Setup{Mode: mode})).Picture(look.Sketch(sketch), skins)
}
