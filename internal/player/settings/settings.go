// Package settings is the player's preferences, and their TOML file.
package settings

import (
	"image"

	"snake/internal/control"
	"snake/internal/modes/match"
	"snake/internal/text/locale"
)

// Look is a choice of how boards are drawn.
type Look string

// The looks.
const (
	AutoLook Look = "auto" // blocks for Classic and Walls, and the garden for all else
	Garden   Look = "garden"
	Blocks   Look = "blocks"
)

// Looks lists every look.
func Looks() []Look { return []Look{AutoLook, Garden, Blocks} }

// Start is a choice of what the game opens on, when no flag says.
type Start string

// The starts.
const (
	StartAuto    Start = "auto" // the game decides
	StartHome    Start = "home"
	StartClassic Start = "classic"
)

// Starts lists every start.
func Starts() []Start { return []Start{StartAuto, StartHome, StartClassic} }

// Themes names the sets of colours, the default first.
func Themes() []string { return []string{"default", "high-contrast", "colour-blind"} }

// Grounds names the landscapes of the garden, the default first.
func Grounds() []string { return []string{"lawn", "dunes", "frost", "cave", "night"} }

// Settings is all that the menu can change. Each one has a line in fields.go, which saves it.
type Settings struct {
	Language   locale.Language
	Speed      int
	TurnBased  bool
	TwoButtons bool // left and right turn the snake from where it is heading
	Size       int  // of text and of Classic's cells, in per cent
	Volume     int  // 0 to 100
	Muted      bool
	Fullscreen bool
	Start      Start
	Theme      string
	Look       Look
	Motion     bool // the garden's gliding and effects, and Classic's moving stripes
	Keys       control.Bindings

	SwapButtons  bool                 // a pad's Choose and Back change places
	StickButtons control.StickButtons // of a joystick that SDL does not know
	Rumble       bool
	Sensitivity  control.Sensitivity // of sticks and swipes

	SeenHome bool // the player has been on Home

	// The games as they were last set up.
	Arcade      match.Variant
	LineUp      match.LineUp
	Assisted    match.Assists // by place in the LineUp
	Arena       match.Arena   // or AutoArena
	VersusSpeed int           // of games between players, or 0 to follow Speed
	Ground      string        // of Arcade, and of games between players
}

// AutoArena leaves the choice of arena to the shape of the window.
const AutoArena match.Arena = "auto"

// ArenaIn is the arena of a new game in a room of the given size.
// AutoArena gives Meadow if the room is wider than 4:3, and otherwise Square.
func (s *Settings) ArenaIn(room image.Point) match.Arena {
	switch {
	case s.Arena != AutoArena:
		return s.Arena
	case room.X*3 > room.Y*4:
		return match.Meadow
	}
	return match.Square
}

// SpeedOf is the speed of a new game. Games between players have their own,
// so that slowing them down for a child leaves every other game as it was.
func (s *Settings) SpeedOf(mode match.Mode) int {
	if s.VersusSpeed != 0 && mode.Kind().Needs == match.NeedsSeats {
		return s.VersusSpeed
	}
	return s.Speed
}

// Default is the settings of a first run.
func Default() Settings {
	return Settings{
		Speed:  6,
		Size:   100,
		Volume: 80,
		Start:  StartAuto,
		Theme:  Themes()[0],
		Look:   AutoLook,
		Motion: true,
		Keys:   control.DefaultBindings(),

		StickButtons: control.DefaultStickButtons(),
		Rumble:       true,
		Sensitivity:  control.NormalSensitivity,

		Arcade: match.DefaultVariant(),
		LineUp: match.LineUp{match.Arrows, match.EasyBot},
		Arena:  AutoArena,
		Ground: Grounds()[0],
	}
}
