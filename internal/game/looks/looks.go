// Package looks chooses between the blocks look and the garden, by the settings and the kind of game.
package looks

import (
	"image/color"

	"snake/internal/modes/match"
	"snake/internal/modes/trial"
	"snake/internal/player/profile"
	"snake/internal/player/settings"
	"snake/internal/view/blocks"
	"snake/internal/view/garden"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/view/theme"
	"snake/internal/world"
)

// Looks makes the look for each game and picture.
type Looks struct {
	// Art is the garden's drawings. Icons and the editor use them in either look.
	Art *garden.Art

	blocks   blocks.Look // shared by the boards that take no steps, so that their walls are made only once
	settings *profile.Settings
}

// New follows the given settings as they change.
func New(settings *profile.Settings) *Looks { return &Looks{Art: &garden.Art{}, settings: settings} }

// Choice is all that decides a look. A board needs a new look when its Choice changes.
type Choice struct{ garden, motion bool }

// Choose picks the look of a game. With the automatic setting, a game whose board
// is made from the window keeps the pixels that its rules prescribe.
func (l *Looks) Choose(setup match.Setup) Choice {
	inGarden := l.settings.Look == settings.Garden
	if l.settings.Look == settings.AutoLook {
		inGarden = setup.Mode.Kind().Needs != match.NeedsGrid || len(setup.Seats) > 0
	}
	return Choice{garden: inGarden, motion: l.settings.Motion}
}

// HasMotion reports whether the Motion setting changes a game. In blocks, only a striped snake has anything to stop.
func (l *Looks) HasMotion(setup match.Setup) bool {
	return l.Choose(setup).garden || setup.Mode.Kind().Skin == match.StripedSkin
}

// Make makes the look for one board.
func (l *Looks) Make(choice Choice) look.Look {
	if choice.garden {
		return garden.NewLook(l.Art, choice.motion)
	}
	return &blocks.Look{Still: !choice.motion}
}

// OfMode is the look that a new game of a mode would have. It is for a board that is never given an Update.
func (l *Looks) OfMode(mode match.Mode) look.Look {
	choice := l.Choose(match.Setup{Mode: mode})
	if !choice.garden {
		return &l.blocks
	}
	return l.Make(choice)
}

// Theme is the theme that the player has chosen.
func (l *Looks) Theme() theme.Theme { return theme.Named(l.settings.Theme) }

// ScreenTheme is the theme of a FullWindow screen that shows no game.
func (l *Looks) ScreenTheme() theme.Theme { return garden.NightTheme(l.Theme()) }

// ThemeOn is the theme of a screen that shows a board on a ground. The blocks look has no grounds.
func (l *Looks) ThemeOn(ground look.Ground) theme.Theme {
	if l.settings.Look == settings.Blocks {
		return l.Theme()
	}
	return garden.GroundTheme(l.Theme(), ground)
}

// LevelTheme is the theme of a page that shows levels on a ground. The blocks look has no grounds.
func (l *Looks) LevelTheme(ground look.Ground) theme.Theme {
	if l.settings.Look == settings.Blocks {
		return l.Theme()
	}
	return garden.GroundTheme(l.Theme(), ground)
}

// Sketch makes a small picture in the look of a mode. look.Sketch explains the rows.
func (l *Looks) Sketch(mode match.Mode, rows []string) scene.Picture {
	return l.SketchOn(mode, l.Ground(match.Setup{Mode: mode}), rows)
}

// SketchOn makes a Sketch on the given ground.
func (l *Looks) SketchOn(mode match.Mode, ground look.Ground, rows []string) scene.Picture {
	board := look.Sketch(rows)
	board.Ground = ground
	return l.OfMode(mode).Picture(board, SkinsOf(mode.Kind()))
}

// TwistIcons has the icon of each twist in a mix.
func (l *Looks) TwistIcons(twists world.Twists) (icons []scene.Picture) {
	for _, twist := range twists.List() {
		icons = append(icons, l.Art.TwistIcon(twist.Name, true))
	}
	return icons
}

// Medal is the picture of a bronze, silver or gold medal.
func (l *Looks) Medal(medal trial.Medal) scene.Picture {
	icons := [...]garden.Icon{
		trial.Bronze: garden.BronzeIcon,
		trial.Silver: garden.SilverIcon,
		trial.Gold:   garden.GoldIcon,
	}
	return l.Art.Icon(icons[medal], true)
}

// SkinsOf tells how the snakes of a mode are coloured.
func SkinsOf(kind match.Kind) look.Skins {
	switch kind.Skin {
	case match.SeatSkin:
		return look.RivalSkins
	case match.StripedSkin:
		return look.ClassicSkin
	}
	return look.SoloSkin
}

// Gold is the colour of good news.
func (l *Looks) Gold() color.RGBA { return theme.RGB(255, 211, 92) }
