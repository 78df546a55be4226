// Package audio plays the game's sounds. Opening and closing a sound device
// can take seconds, so a goroutine does it all and no call here blocks.
package audio

import (
	"runtime"
	"time"

	"snake/internal/app/console"
	"snake/internal/player/effect"
)

// silence is the sound of a request that only carries the state.
const silence effect.Sound = 0

const (
	// linger is how long the device stays open once play stops. An open mixer
	// costs more than all the drawing, even when it is silent. It is counted
	// from the last sound, and outlasts the longest.
	linger = 3 * time.Second
	// tooLate is the delay after which a sound would only confuse.
	tooLate = 250 * time.Millisecond
	// checkEvery is how often, during play, a lost device is looked for.
	checkEvery = time.Second
)

// Player is the game's handle on the sound device.
type Player struct {
	state    request
	requests chan request
	done     chan struct{}
}

// request carries the whole state, so that dropping an old one loses nothing.
type request struct {
	volume  int // 0 to 100
	playing bool
	sound   effect.Sound
	sent    time.Time
}

// New makes a player that holds what it is asked until Start.
func New() *Player { return &Player{requests: make(chan request, 16), done: make(chan struct{})} }

// Start lets the player use the sound device.
func (p *Player) Start(out *console.Console) { go p.serve(out) }

// Set gives the volume, from 0 to 100, and whether a game is in motion.
func (p *Player) Set(volume int, playing bool) {
	if volume != p.state.volume || playing != p.state.playing {
		p.state.volume, p.state.playing = volume, playing
		p.Play(silence)
	}
}

// Play starts a sound.
func (p *Player) Play(sound effect.Sound) {
	r := p.state
	r.sound, r.sent = sound, time.Now()
	if len(p.requests) == cap(p.requests) {
		select {
		case <-p.requests:
		default:
		}
	}
	p.requests <- r
}

// Close releases the device, and reports false if that seems to have hung.
func (p *Player) Close() bool {
	close(p.requests)
	select {
	case <-p.done:
		return true
	case <-time.After(2 * time.Second):
		return false
	}
}

func (p *Player) serve(out *console.Console) {
	runtime.LockOSThread() // SDL keeps its errors by thread, and Windows its COM state
	s := speaker{out: out, lost: startAlarm()}
	defer close(p.done)
	defer s.lost.stop()
	defer s.close()
	var idle, check <-chan time.Time
	for {
		select {
		case <-idle:
			s.close()
		case <-check:
			s.connect()
			check = time.After(checkEvery)
		case r, ok := <-p.requests:
			if !ok {
				return
			}
			s.obey(r)
			idle, check = nil, nil
			if !r.playing {
				idle = time.After(linger)
			} else if r.volume > 0 && s.worked {
				check = time.After(checkEvery)
			}
		}
	}
}
