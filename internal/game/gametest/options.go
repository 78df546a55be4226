package gametest

import (
	"time"

	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/game/devices"
	"snake/internal/game/route"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/player/settings"
	"snake/internal/player/store"
	"snake/internal/text/locale"
)

// RouteToMaze is the start that --maze gives.
func RouteToMaze(level *maze.Level) route.Route { return game.RouteTo(store.GameFile{Level: level}) }

// WithTwists does what --twists does.
func WithTwists(names string) func(*game.Config) {
	return func(c *game.Config) { c.Settings.Arcade.Twists, _ = match.ParseTwists(names) }
}

// TurnBased does what --turn-based does.
func TurnBased(c *game.Config) { c.Settings.TurnBased = true }

// InLook does what --look does.
func InLook(look settings.Look) func(*game.Config) {
	return func(c *game.Config) { c.Settings.Look = look }
}

// OnHome does what --home does.
func OnHome(c *game.Config) { c.Start = route.Home{} }

// InKiosk does what --kiosk does, with visits that end after a minute.
func InKiosk(c *game.Config) {
	c.Kiosk = true
	c.Idle = time.Minute
	c.Settings.Fullscreen = true
}

// Speaking does what --language does.
func Speaking(language locale.Language) func(*game.Config) {
	return func(c *game.Config) { c.Settings.Language = language }
}

// WithLook does what --look and --motion do.
func WithLook(look settings.Look, motion bool) func(*game.Config) {
	return func(c *game.Config) { c.Settings.Look, c.Settings.Motion = look, motion }
}

// OnAHandheld starts the game on a whole screen, with one pad connected.
func OnAHandheld(padType control.PadType) func(*game.Config) {
	return func(c *game.Config) {
		pads := []control.Input{{Kind: control.PadFound, Pad: 1, PadType: padType}}
		c.Devices = devices.AtStart{NoDesktop: true, Pads: pads}
	}
}

// OnATablet starts the game on a whole touch screen.
func OnATablet(c *game.Config) { c.Devices = devices.AtStart{NoDesktop: true, TouchScreen: true} }
