package e2e

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"snake/tools/rig"
)

func TestAPausedGameOutlivesItsXServer(t *testing.T) {
	d := desktop(t)
	p := launchClassic(d, ahead)
	p.Press("Right")
	p.AwaitTitle("Size 6")
	p.Press("space")
	rig.Until(t, "a saved game", func() bool {
		saved, _ := filepath.Glob(filepath.Join(d.Home, replays, "unfinished*.replay"))
		return len(saved) == 1
	})
	server, err := os.FindProcess(d.ServerPID)
	rig.Check(t, err)
	rig.Check(t, server.Signal(syscall.SIGTERM))
	p.ExitCode()

	p = rig.NewDesktop(t, 1280, 800).Launch("HOME="+d.Home, snake)
	p.Press("Return")
	p.AwaitTitle("Size 6")
}
