package app

import (
	_ "embed" // for go:embed
	"os"
	"strconv"

	"golang.org/x/sys/unix"
)

//go:embed dead-keys.compose
var composeTable []byte

// useSmallComposeTable tells X and Wayland what dead keys type. SDL has them read their table as it starts,
// and the system's own, with thousands of lines, would be a fifth of the game's start-up.
// If anything fails here, they use that one.
func useSmallComposeTable() {
	if os.Getenv("XCOMPOSEFILE") != "" {
		return
	}
	// The file is in memory. It stays open, because Wayland reads it again when the layout changes.
	fd, err := unix.MemfdCreate("compose", unix.MFD_CLOEXEC)
	if err != nil {
		return
	}
	if _, err := unix.Write(fd, composeTable); err == nil {
		_ = os.Setenv("XCOMPOSEFILE", "/proc/self/fd/"+strconv.Itoa(fd)) // Only a malformed name fails.
	}
}
