package app

import (
	"runtime"
	"runtime/debug"
)

// tuneRuntime fits Go's runtime, which is made for busy servers, to a program
// that sleeps in C nearly all the time.
func tuneRuntime() {
	runtime.GOMAXPROCS(processors)
	// The default lets 4 MB of garbage gather around a heap far smaller than that.
	debug.SetGCPercent(25)
}
