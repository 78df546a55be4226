package app

import (
	"cmp"
	_ "embed" // for go:embed
	"os"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

//go:embed dead-keys.compose
var deadKeys string

// composeTable follows the system's own table in Portuguese, where an acute and a c make a cedilla.
func composeTable() string {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_CTYPE"), os.Getenv("LANG"))
	if !strings.HasPrefix(locale, "pt_") {
		return deadKeys
	}
	return strings.NewReplacer("U0107 # ć", "U00E7 # ç", "U0106 # Ć", "U00C7 # Ç").Replace(deadKeys)
}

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
	if _, err := unix.Write(fd, []byte(composeTable())); err == nil {
		_ = os.Setenv("XCOMPOSEFILE", "/proc/self/fd/"+strconv.Itoa(fd)) // Only a malformed name fails.
	}
}
