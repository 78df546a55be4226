package play

import (
	"snake/internal/game/targets"
	"snake/internal/modes/match"
	"snake/internal/modes/trial"
)

func (b *Board) goal() (goal targets.Goal, known bool) {
	if b.Goal == nil {
		return targets.Goal{}, false
	}
	return b.Goal()
}

// Medal is what this game has earned so far.
func (b *Board) Medal() trial.Medal {
	goal, known := b.goal()
	switch {
	case !known:
		return trial.NoMedal
	case b.Level != nil:
		return goal.Medals.For(b.Score(), b.Over() && b.World.Snake(0).Alive())
	}
	return goal.Medals.Earned(b.Score())
}

// nextMedal is the medal to aim at, and its score. The score line and the result both name this one.
func (b *Board) nextMedal() (next trial.Medal, target int) { return b.nextMedalAt(b.Score()) }

func (b *Board) nextMedalAt(score int) (next trial.Medal, target int) {
	goal, known := b.goal()
	if !known {
		return trial.NoMedal, 0
	}
	if b.Level != nil {
		goal.Held = max(goal.Held, trial.Bronze) // Bronze is for clearing the maze, whatever the score.
	}
	return goal.Medals.Next(goal.Held, score)
}

// target is the next thing to beat: a friend's score, and then a medal. With neither, it is empty.
func (b *Board) target() string {
	if verdict := b.Verdict(); verdict == match.Lost || verdict == match.Tied {
		return b.friendsScore()
	}
	return b.UI.Target(b.nextMedal())
}

func (b *Board) friendsScore() string {
	// Translators: the score that a friend has made.
	return b.UI.F("Friend %d", b.Friend.Score)
}
