package tour

import (
	"fmt"
	"image"

	"snake/internal/control"
	"snake/internal/game/devices"
	"snake/internal/game/gametest"
	"snake/internal/view/scene"
)

// Window is a size of window, and the device that is in hand there.
type Window struct {
	Size      image.Point
	ByTouch   bool
	ByPad     bool // on a television
	LeastText int  // in pixels
}

// Windows lists the windows that every screen must suit.
func Windows() []Window {
	return []Window{
		{Size: image.Pt(320, 240), LeastText: 11},
		{Size: image.Pt(480, 320), LeastText: 11},
		{Size: image.Pt(640, 480), LeastText: 14},
		{Size: image.Pt(700, 700), LeastText: 14},
		{Size: image.Pt(480, 800), LeastText: 14, ByTouch: true},
		{Size: image.Pt(1920, 1080), LeastText: 26, ByPad: true},
	}
}

func (w Window) String() string { return fmt.Sprintf("%dx%d", w.Size.X, w.Size.Y) }

// apply moves an open game to the window.
func (w Window) apply(p *gametest.Player) {
	switch {
	case w.ByTouch:
		useOnly(p, devices.AtStart{NoDesktop: true, TouchScreen: true})
	case w.ByPad:
		useOnly(p, devices.AtStart{NoDesktop: true, Pads: []control.Input{{Kind: control.PadFound, Pad: 1}}})
		p.Settings.Fullscreen = true
	}
	setView(p, scene.View{Pixels: w.Size, Scale: 1, ForTouch: w.ByTouch})
}

func useOnly(p *gametest.Player, start devices.AtStart) {
	*p.UI.Devices = *devices.New(p.UI.Words, p.Settings, start)
	p.UI.Devices.Kiosk = p.UI.Kiosk
}

// setView keeps the game from hearing of the change, because Classic would start again.
func setView(p *gametest.Player, view scene.View) {
	p.UI.View = view
	p.Resize(view)
}
