package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"snake/sounds"
	"snake/tools/rig"
)

// soundServer is a private PulseAudio whose only sink plays nothing.
type soundServer struct {
	desktop *rig.Desktop
	socket  string
	daemon  *rig.Program
}

func (s *soundServer) address() string { return "PULSE_SERVER=unix:" + s.socket }

func (s *soundServer) start(t *testing.T) {
	t.Helper()
	_ = os.Remove(s.socket) // a killed server leaves it behind
	s.daemon = s.desktop.Start("XDG_RUNTIME_DIR="+filepath.Dir(s.socket),
		"pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm",
		"-L", fmt.Sprintf("module-null-sink norewinds=1 channels=1 rate=%d", sounds.Rate),
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+s.socket)
	rig.Until(t, "the sound server", func() bool {
		return s.desktop.Command(s.address(), "pactl", "info").Run() == nil
	})
}

func (s *soundServer) awaitPlayer(t *testing.T, connected bool) {
	t.Helper()
	rig.Until(t, fmt.Sprint("the game's stream to exist: ", connected), func() bool {
		return (s.desktop.Run(s.address(), "pactl", "list", "short", "sink-inputs") != "") == connected
	})
}

func (s *soundServer) awaitSound(t *testing.T) {
	t.Helper()
	recording := filepath.Join(t.TempDir(), "sound.raw")
	recorder := s.desktop.Start(s.address(),
		"parec", "--raw", "--latency-msec=50", "--device=@DEFAULT_MONITOR@", recording)
	defer recorder.Kill()
	rig.Until(t, "a sound", func() bool {
		pcm, _ := os.ReadFile(recording)
		return slices.ContainsFunc(decode(pcm), func(sample float64) bool { return sample > 500 })
	})
}

func TestSoundSurvivesItsServer(t *testing.T) {
	d := desktop(t)
	server := &soundServer{desktop: d, socket: filepath.Join(t.TempDir(), "s")}
	server.start(t)
	p := d.Launch("SDL_AUDIODRIVER=pulseaudio", server.address(), snake, "--demo", "--speed", "30")
	server.awaitPlayer(t, true)

	t.Log("a restart in mid-play")
	server.daemon.Kill()
	rig.Until(t, "a warning", func() bool { return p.Output() != "" })
	server.start(t)
	server.awaitPlayer(t, true)
	server.awaitSound(t)

	t.Log("a restart while the device is closed")
	p.Press("m")
	server.awaitPlayer(t, false)
	server.daemon.Kill()
	server.start(t)
	p.Press("m")
	server.awaitPlayer(t, true)
	server.awaitSound(t)
	quit(t, p)
}
