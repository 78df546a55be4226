package audio

import "time"

// speaker keeps the device open when it is wanted, and gets it back when it is lost.
type speaker struct {
	device
	out        Console
	removals   removalWatch
	everOpened bool // a device has opened in this run, so a lost one may come back
	warned     bool
}

func (s *speaker) handle(r request) {
	switch {
	case r.volume == 0:
		s.close()
	case r.sound == silence || !s.neverFound(): // A missing device is not looked for at every bite.
		s.connect()
	}
	if !r.isLate(time.Now()) {
		s.play(r.sound, r.volume)
	}
}

// connect opens the device unless it is open and working.
func (s *speaker) connect() {
	if s.removals.take() {
		s.out.SuppressStderr(s.disconnect)
	}
	if s.isOpen {
		return
	}
	var err error
	s.out.SuppressStderr(func() { err = s.open() })
	if err == nil {
		s.everOpened = true
	} else if !s.warned {
		s.out.Warn("no sound device, so playing silently: " + err.Error())
		s.warned = true
	}
}

// neverFound reports that the machine seems to have no sound at all.
func (s *speaker) neverFound() bool { return s.warned && !s.everOpened }
