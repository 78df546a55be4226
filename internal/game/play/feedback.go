package play

import (
	"snake/internal/control"
	"snake/internal/modes/match"
	"snake/internal/modes/trial"
	"snake/internal/sfx"
	"snake/internal/world"
)

// isLively reports whether the game answers with more than its bites and hits. Classic and Walls never do.
func (g *Game) isLively() bool { return g.hasRichSounds() && g.Kind().Needs != match.NeedsGrid }

// Turn queues a person's turn, and answers it with the note of its direction.
func (g *Game) Turn(snake int, dir world.Dir) {
	before := g.Course(snake)
	g.Steer(snake, dir)
	if g.isLively() && g.Course(snake) != before {
		g.UI.PlaySound(sfx.Turn(g.rotation.ToScreen(dir)))
	}
}

// answerEscape follows a turn that was made in the grace before a crash.
func (g *Game) answerEscape() {
	if g.isLively() && g.World.Snake(0).Alive() {
		g.news.Escaped = true
		g.UI.PlaySound(sfx.Escape)
	}
}

// standing is what answerStep compares across a step.
type standing struct{ score, secondsLeft int }

func (g *Game) standing() standing { return standing{g.Score(), g.secondsLeft()} }

// answerStep lets the players feel their bites and crashes, and marks a target that is passed or a last second.
func (g *Game) answerStep(before standing, events world.Events) {
	for snake := range g.Players() {
		crashed := events[snake].Hit && !events[snake].Stalled
		switch {
		case len(g.Seats) > 0 && g.Seats[snake].IsBot():
		case crashed:
			g.rumble(snake, control.FirmRumble)
			g.news.Jolted = g.isLively()
		case events[snake].Ate:
			g.rumble(snake, control.LightRumble)
		}
	}
	if !g.isLively() {
		return
	}
	if g.passedTargetSince(before.score) {
		g.news.Passed = true
		g.UI.PlaySound(sfx.Chime)
	}
	if g.isEnding() && g.secondsLeft() != before.secondsLeft {
		g.UI.PlaySound(sfx.Pip)
	}
}

// rumble shakes the pad that steers a snake, if a pad does.
func (g *Game) rumble(snake int, strength control.Rumble) {
	if pad := g.UI.Devices.PadOf(snake, g.Seats); pad != 0 && g.Settings.Rumble {
		g.UI.Rumble(pad, strength)
	}
}

// passedTargetSince reports whether the score has just gone beyond the best or a friend's, or reached a new medal.
func (g *Game) passedTargetSince(before int) bool {
	passed := func(mark int) bool { return before <= mark && g.Score() > mark }
	if g.ToBeat > 0 && passed(g.ToBeat) || g.Friend.Known && passed(g.Friend.Score) {
		return true
	}
	next, target := g.nextMedalAt(before)
	return next != trial.NoMedal && g.Score() >= target
}
