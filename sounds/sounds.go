// Package sounds holds the game's sounds as WAV files. The program in synth
// makes them; run "go generate ./sounds" after changing it.
package sounds

import (
	_ "embed" // for go:embed

	"snake/internal/sfx"
)

//go:generate go run ./synth .

// Rate is the sample rate of every sound. All are 16-bit mono.
const Rate = 44100

// Crunch is a bite of an apple.
//
//go:embed crunch.wav
var Crunch string

// Beep is a hit.
//
//go:embed beep.wav
var Beep string

// The garden's sounds.
var (
	//go:embed bite-1.wav
	bite1 string
	//go:embed bite-2.wav
	bite2 string
	//go:embed bite-3.wav
	bite3 string
	//go:embed bonus.wav
	bonus string
	//go:embed portal.wav
	portal string
	//go:embed thud.wav
	thud string
	//go:embed pip.wav
	pip string
	//go:embed go.wav
	goPip string
	//go:embed yuck.wav
	yuck string
	//go:embed unlock.wav
	unlock string
	//go:embed cheer.wav
	cheer string
	//go:embed fanfare.wav
	fanfare string
	//go:embed tick.wav
	tick string
	//go:embed bump.wav
	bump string
	//go:embed bite-quick-1.wav
	quickBite1 string
	//go:embed bite-quick-2.wav
	quickBite2 string
	//go:embed bite-quick-3.wav
	quickBite3 string
	//go:embed bite-quick-4.wav
	quickBite4 string
	//go:embed bite-quick-5.wav
	quickBite5 string
)

// Takes is the recordings of a sound. Most have only one.
func Takes(sound sfx.Sound) []string {
	return map[sfx.Sound][]string{
		sfx.Crunch:  {Crunch},
		sfx.Beep:    {Beep},
		sfx.Bite:    {bite1, bite2, bite3},
		sfx.Bonus:   {bonus},
		sfx.Portal:  {portal},
		sfx.Thud:    {thud},
		sfx.Pip:     {pip},
		sfx.Go:      {goPip},
		sfx.Yuck:    {yuck},
		sfx.Unlock:  {unlock},
		sfx.Cheer:   {cheer},
		sfx.Fanfare: {fanfare},
		sfx.Tick:    {tick},
		sfx.Bump:    {bump},

		sfx.QuickBite1: {quickBite1},
		sfx.QuickBite2: {quickBite2},
		sfx.QuickBite3: {quickBite3},
		sfx.QuickBite4: {quickBite4},
		sfx.QuickBite5: {quickBite5},
	}[sound]
}
