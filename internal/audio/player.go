// Package audio plays the game's sounds. Opening and closing a sound device
// can take seconds, so a goroutine does it all and no call here blocks.
package audio

import (
	"runtime"
	"time"

	"snake/internal/sfx"
)

// silence is the sound of a request that only carries the state.
const silence sfx.Sound = 0

const (
	// closeAfter is how long the device stays open once play stops. An open mixer
	// costs more than all the drawing, even when it is silent. It is counted
	// from the last sound, and is longer than any sound.
	closeAfter = 3 * time.Second
	// tooLate is the delay after which a sound in a moving game would only confuse.
	tooLate = 250 * time.Millisecond
	// tooLateAtRest is the same for a menu, whose sound may have to wait for the device to open.
	tooLateAtRest = 2 * time.Second
	// checkEvery is how often, during play, a lost device is looked for.
	checkEvery = time.Second
)

// Console is where the player's warnings go.
type Console interface {
	Warn(message string)
	// SuppressStderr runs f, and throws away what the sound libraries print meanwhile.
	SuppressStderr(f func())
}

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
	sound   sfx.Sound
	sent    time.Time
}

// isLate reports whether the request's sound is no longer worth playing.
func (r request) isLate(now time.Time) bool {
	if r.playing {
		return now.Sub(r.sent) >= tooLate
	}
	return now.Sub(r.sent) >= tooLateAtRest
}

// New makes a player that queues its requests until Start.
func New() *Player { return &Player{requests: make(chan request, 16), done: make(chan struct{})} }

// Start lets the player use the sound device.
func (p *Player) Start(out Console) { go p.serve(out) }

// Set gives the volume, from 0 to 100, and whether a game is in motion.
func (p *Player) Set(volume int, playing bool) {
	if volume != p.state.volume || playing != p.state.playing {
		p.state.volume = volume
		p.state.playing = playing
		p.Play(silence)
	}
}

// Play starts a sound.
func (p *Player) Play(sound sfx.Sound) {
	r := p.state
	r.sound = sound
	r.sent = time.Now()
	if len(p.requests) == cap(p.requests) { // The oldest request makes room.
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

func (p *Player) serve(out Console) {
	runtime.LockOSThread() // SDL keeps its errors by thread, and Windows its COM state
	s := speaker{out: out, removals: watchRemovals()}
	defer close(p.done)
	defer s.removals.stop()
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
			s.handle(r)
			idle, check = nil, nil
			if !r.playing {
				idle = time.After(closeAfter)
			} else if r.volume > 0 && s.everOpened {
				check = time.After(checkEvery)
			}
		}
	}
}
