package app

import (
	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/app/input"
	"snake/internal/control"
	"snake/internal/sfx"
)

// system implements screen.System.
type system struct {
	sounds []sfx.Sound // They are played once the input has been handled, because it may have changed the volume.
	done   bool
	pads   *input.Source
}

func (s *system) PlaySound(sound sfx.Sound) { s.sounds = append(s.sounds, sound) }

func (s *system) Rumble(pad int, strength control.Rumble) { s.pads.Rumble(pad, strength) }

func (*system) Copy(text string) error { return sdl.SetClipboardText(text) }

func (*system) Paste() string {
	text, _ := sdl.GetClipboardText() // A clipboard that cannot be read counts as empty.
	return text
}

func (s *system) Quit() { s.done = true }
