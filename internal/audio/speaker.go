package audio

import (
	"time"

	"snake/internal/app/console"
)

// speaker keeps the device open when it is wanted, and gets it back when it is lost.
type speaker struct {
	device
	out    *console.Console
	lost   alarm
	worked bool // a device has opened in this run, so one may well come back
	warned bool
}

func (s *speaker) obey(r request) {
	switch {
	case r.volume == 0:
		s.close()
	case r.sound == silence || !s.neverFound(): // a missing device is not sought at every bite
		s.connect()
	}
	if time.Since(r.sent) < tooLate {
		s.play(r.sound, r.volume)
	}
}

// connect opens the device unless it is open and well.
func (s *speaker) connect() {
	if s.lost.take() {
		s.out.Hush(s.disconnect)
	}
	if s.isOpen {
		return
	}
	var err error
	s.out.Hush(func() { err = s.open() })
	if err == nil {
		s.worked = true
	} else if !s.warned {
		s.out.Warn("no sound device, so playing silently: " + err.Error())
		s.warned = true
	}
}

// neverFound reports that the machine seems to have no sound at all.
func (s *speaker) neverFound() bool { return s.warned && !s.worked }
