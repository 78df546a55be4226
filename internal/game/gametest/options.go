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

func RouteToMaze(level *maze.Level) route.Route { return game.RouteTo(store.GameFile{Level: level}) }

func WithTwists(names string) func(*game.Config) {
	return func(c *game.Config) { c.Settings.Arcade.Twists, _ = match.ParseTwists(names) }
}

func TurnBased(c *game.Config) { c.Settings.TurnBased = true }

func InLook(look settings.Look) func(*game.Config) {
	return func(c *game.Config) { c.Settings.Look = look }
}

func OnHome(c *game.Config) { c.Start = route.Home{} }

func InKiosk(c *game.Config) {
	c.Kiosk = true
	c.Idle = time.Minute
	c.Settings.Fullscreen = true
}

func Speaking(language locale.Language) func(*game.Config) {
	return func(c *game.Config) { c.Settings.Language = language }
}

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
