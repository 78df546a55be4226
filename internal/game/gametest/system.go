package gametest

import (
	"snake/internal/control"
	"snake/internal/sfx"
)

// playersSystem lets a player hear the game, and gives them a clipboard.
type playersSystem struct{ player *Player }

func (s playersSystem) PlaySound(sound sfx.Sound) { s.player.Hear(sound) }

func (s playersSystem) Paste() string { return s.player.Clipboard }

func (s playersSystem) Quit() { s.player.HasQuit = true }

func (s playersSystem) Rumble(pad int, strength control.Rumble) {
	s.player.Felt = append(s.player.Felt, Rumble{pad, strength})
}

// Rumble is one shake of a pad.
type Rumble struct {
	Pad      int
	Strength control.Rumble
}

func (s playersSystem) Copy(text string) error {
	s.player.Clipboard = text
	return nil
}

// Hear notes a sound. It only counts those of the cursor.
func (p *Player) Hear(sound sfx.Sound) {
	if sound == sfx.Cursor {
		p.Ticks++
	} else {
		p.Heard = append(p.Heard, sound)
	}
}
