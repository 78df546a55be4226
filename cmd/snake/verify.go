package main

import (
	"fmt"
	"strings"

	"snake/internal/replay"
)

// verify prints what a replay comes to. Loading it has played it through.
func verify(path string) error {
	r, err := replay.Load(path)
	if err != nil {
		return err
	}
	fmt.Printf("mode: %s\nsteps: %d\nscore: %s\n", r.Mode, r.Steps, strings.Trim(fmt.Sprint(r.Scores), "[]"))
	return nil
}
