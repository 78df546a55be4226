package main

import (
	"strings"
	"testing"
)

func TestTheTableHasTheBestAndWorstOfEachFigureAboveItsTarget(t *testing.T) {
	measured := table{
		{"maze", cpuColumn}:     {33, 30, 31},
		{"maze", vonshColumn}:   {0.301, 0.299},
		{"maze", spritesColumn}: {0.5, 0},
		{"demo", cpuColumn}:     {20},
	}
	got := measured.markdown([]realGame{{name: "maze", title: "Mazes"}})
	const want = "| Mazes | 30–33 | 0.30 |  |  | 0.0–0.5 |  |\n" +
		"| Target, except at speed 15: at most |  | 0.33 | 1.50 | 1.50 | 5.0 | 16.0 |\n"
	if !strings.HasSuffix(got, want) {
		t.Errorf("got\n%swant it to end with\n%s", got, want)
	}
}
