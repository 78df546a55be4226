package puzzles

import (
	"cmp"
	"slices"

	"snake/internal/game/devices"
	"snake/internal/modes/puzzle"
	"snake/internal/world"
)

// caption is the line below the board: what has just gone wrong, a hint, or else a tip that is new.
func (g *game) caption() (text string, urgent bool) {
	ui := g.ui
	reason := g.refusalText()
	switch {
	case g.search.foundNone:
		return ui.T("This puzzle has no solution."), true
	case reason != "":
		return reason, true
	case g.hint.asked:
		return g.hintText(), true
	case g.state().Stuck():
		return ui.T("You are stuck. Undo as far as you like."), true
	}
	return cmp.Or(g.lessonText(), g.statusText()), false
}

// statusText is the caption when there is no hint, lesson or refusal to show.
func (g *game) statusText() string {
	var phrases []string
	if g.hinted {
		phrases = append(phrases, g.ui.T("With hints"))
	}
	if g.puzzles.Settings.Muted {
		phrases = append(phrases, g.ui.T("Muted"))
	}
	return devices.Footer(phrases...)
}

// lessonText teaches the newest tip. The tail's lesson waits until the player can use it.
func (g *game) lessonText() string {
	ui := g.ui
	if slices.Contains(g.tips, followTail) && canFollowTail(g.state()) {
		return followTail.lesson(ui.Words).sentence
	}
	for _, i := range g.tips {
		switch {
		case i == goal && !g.attempt.CanUndo():
			return devices.Footer(i.lesson(ui.Words).sentence, g.moveHint())
		case i != followTail:
			return i.lesson(ui.Words).sentence
		}
	}
	return ""
}

func (g *game) moveHint() string {
	d := g.ui.Devices
	return d.HintFor(d.SteeringName(), g.ui.C("hint", "move"))
}

// canFollowTail reports whether some move takes the head into the cell that the tail is leaving.
func canFollowTail(state puzzle.State) bool {
	body := state.Body()
	for _, dir := range world.Dirs() {
		if _, outcome := state.Move(dir); !outcome.Refused() && outcome.Target == body[len(body)-1] {
			return true
		}
	}
	return false
}
