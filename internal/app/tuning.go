package app

import (
	"runtime"
	"runtime/debug"
)

// tuneRuntime fits Go's runtime, which is made for busy servers, to a program
// that sleeps in C nearly all the time.
func tuneRuntime() {
	// While a processor is spare, the scheduler polls a sleeping C call for
	// 10 ms before it takes that call's processor away. That costs more than
	// all the drawing. With none spare it takes it at once, and sleeps too.
	runtime.GOMAXPROCS(1)
	// The default lets 4 MB of garbage gather around a heap far smaller than that.
	debug.SetGCPercent(25)
}
