package main

import (
	"time"

	"snake/internal/modes/bot"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/player/profile"
	"snake/internal/player/replay"
	"snake/internal/player/scores"
	"snake/internal/world"
	"snake/tools/rig"
)

// arcadeReplay is the file of a game that a bot has played for so many steps.
func arcadeReplay(t rig.T, steps int) []byte {
	variant := match.Variant{Board: match.Medium, Apples: 5}
	m := match.New(match.Setup{Mode: match.Arcade, Speed: 8, Seed: 1, Started: time.Now(), Variant: variant})
	m.Apply(world.Turns{world.East}) // This bot needs a snake that already has a heading.
	play(m, &bot.Hard{}, steps)
	if m.Over() {
		t.Fatalf("the bot crashed at step %d of %d: choose another seed", m.Steps(), steps)
	}
	file, err := replay.Of(m).Format()
	rig.Check(t, err)
	return file
}

// campaignScores is the scores file of a bot that has played the first so many mazes.
func campaignScores(t rig.T, cleared int) []byte {
	const patience = 10_000 // steps
	saved := scores.Scores{MazesCleared: cleared}
	for _, level := range maze.Levels()[:cleared] {
		m := match.New(match.Setup{Mode: match.Maze, Speed: 6, Seed: 1, Level: level})
		play(m, bot.NewMazeRunner(level.Rules()), patience)
		board := m.World.Board()
		saved.Put(scores.Entry{
			Table: profile.TableOf(m.Setup), MazeName: level.Name, Score: m.Score(),
			Columns: board.Columns, Rows: board.Rows, Date: time.Now(),
		})
	}
	file, err := scores.Format(saved)
	rig.Check(t, err)
	return file
}

func play(m *match.Match, player bot.Bot, steps int) {
	for m.Steps() < steps && !m.Over() {
		m.Apply(world.Turns{player.Turn(m.World, 0)})
	}
}
