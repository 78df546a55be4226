package app

import (
	"fmt"

	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/app/console"
	"snake/internal/app/input"
	"snake/internal/audio"
	"snake/internal/text/typeface"
)

// Finding is one line of a diagnosis.
type Finding struct{ Subject, Value string }

// Diagnose starts SDL as a game would, and says what it found. With an error,
// the findings are those made before it.
func Diagnose(display Display, out *console.Console) ([]Finding, error) {
	var running, built sdl.Version
	sdl.GetVersion(&running)
	sdl.VERSION(&built)
	version := func(v sdl.Version) string { return fmt.Sprintf("%d.%d.%d", v.Major, v.Minor, v.Patch) }
	findings := []Finding{
		{"SDL", version(running) + " (built with " + version(built) + ")"},
		{"SDL_mixer", audio.MixerVersion()},
	}

	driver, err := startVideo(out)
	if err != nil {
		return findings, err
	}
	defer sdl.Quit()
	findings = append(findings, Finding{"video", driver})

	var w *window
	out.SuppressStderr(func() { w, err = openWindow(display, driver, typeface.New()) })
	if err != nil {
		return findings, err
	}
	defer w.close()

	var sound string
	out.SuppressStderr(func() { sound, err = audio.Probe() })
	if err != nil {
		sound = "none (" + err.Error() + ")"
	}
	findings = append(findings,
		Finding{"render", w.screen.Driver()},
		Finding{"scale", fmt.Sprint(w.view().Scale)},
		Finding{"audio", sound},
	)
	return append(findings, diagnosePads(out)...), nil
}

func diagnosePads(out *console.Console) (findings []Finding) {
	var pads []string
	var err error
	out.SuppressStderr(func() { pads, err = input.ProbePads() })
	if err != nil {
		pads = []string{"none (" + err.Error() + ")"}
	} else if len(pads) == 0 {
		pads = []string{"none"}
	}
	for _, pad := range pads {
		findings = append(findings, Finding{"pad", pad})
	}
	return findings
}
