package main

import (
	"cmp"
	"fmt"

	"snake/internal/app"
	"snake/internal/app/console"
	"snake/internal/job"
	"snake/internal/player/store"
)

func diagnose(flags options, out *console.Console) error {
	report := func(subject, value string) { fmt.Printf("%-11s%s\n", subject+":", console.Printable(value)) }
	dirs := store.UserDirs()
	report("snake", versionName())
	report("settings", cmp.Or(dirs.Settings(), "none"))
	report("scores", cmp.Or(dirs.Scores(), "none"))
	report("replays", cmp.Or(dirs.Replays(), "none"))
	report("in force", store.Open(dirs, job.NewRunner(), out.Warn).Settings().String())

	findings, err := app.Diagnose(flags.display, out)
	for _, finding := range findings {
		report(finding.Subject, finding.Value)
	}
	return err
}
