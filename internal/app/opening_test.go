package app

import (
	"testing"

	"github.com/veandco/go-sdl2/sdl"
)

func TestOnlyXIsAskedForItsWindowInfo(t *testing.T) {
	for _, driver := range []string{x11, "wayland", bareConsole, windows, "cocoa"} {
		asked := false
		info := x11InfoOf(driver, func() (*sdl.SysWMInfo, error) {
			asked = true
			return &sdl.SysWMInfo{}, nil
		})
		if want := driver == x11; asked != want || (info != nil) != want {
			t.Errorf("%s: asked is %v, and the info is %v", driver, asked, info)
		}
	}
}
