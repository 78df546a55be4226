package rig

import (
	"time"

	"github.com/jezek/xgb/screensaver"
	"github.com/jezek/xgb/xproto"
)

// StartScreenSaver has the X server blank its screen after a second with no
// input. The function it returns tells whether the screen is blank, and how long
// there has been no input.
func (d *Desktop) StartScreenSaver() (status func() (blank bool, idle time.Duration)) {
	d.t.Helper()
	conn := d.connect(screensaver.Init)
	Check(d.t, xproto.SetScreenSaverChecked(conn, 1, 0, xproto.BlankingPreferred, xproto.ExposuresAllowed).Check())
	return func() (bool, time.Duration) {
		info, err := screensaver.QueryInfo(conn, xproto.Drawable(d.root)).Reply()
		Check(d.t, err)
		return info.State == screensaver.StateOn, time.Duration(info.MsSinceUserInput) * time.Millisecond
	}
}
