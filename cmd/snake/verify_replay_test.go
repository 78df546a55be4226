package main

import (
	"strings"
	"testing"

	"snake/internal/player/replay"
)

func TestAReplaysResultIsPrinted(t *testing.T) {
	for name, want := range map[string][]string{
		"v1-versus": {
			"mode: versus", "steps: 774", "score: 3 0 0",
		},
		"v2-daily": {
			"mode: arcade", "steps: 102", "score: 9", "board: medium", "apples: 5",
			"twists: mirror,poison,moult", "speed: 8", "time: 0:12.7", "code: 1CM8G-RHK3M", "day: 2026-12-25",
		},
		"v2-feast": {
			"mode: feast", "steps: 540", "score: 62 28 8", "arena: pillars",
		},
		"v3-haste": {
			"mode: arcade", "steps: 117", "score: 26", "board: medium", "apples: 3",
			"twists: wrap,haste", "speed: 6", "time: 0:15.8", "code: 2A020-2C0007C", "friend: 20 (won)",
		},
		"v3-together": {
			"mode: together", "steps: 180", "score: 49", "apples: 10 13 26", "arena: burrows",
		},
		"v3-assisted": {
			"mode: versus", "steps: 248", "score: 3 0", "assisted: 1",
		},
	} {
		r, err := replay.Load("../../internal/player/replay/testdata/" + name + ".replay")
		if err != nil {
			t.Fatal(err)
		}
		var got strings.Builder
		printResult(&got, r.Match())
		if got.String() != strings.Join(want, "\n")+"\n" {
			t.Errorf("%s gives\n%s", name, got.String())
		}
	}
}
