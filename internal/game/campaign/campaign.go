// Package campaign tells how far the player has come in the game's own mazes.
package campaign

import (
	"fmt"
	"slices"
	"sync"

	"snake/internal/game/words"
	"snake/internal/modes/maze"
	"snake/internal/modes/trial"
	"snake/internal/player/profile"
	"snake/internal/view/look"
)

// WorldSize is how many mazes in a row share a ground.
const WorldSize = 6

// OwnGround is the ground of the mazes and puzzles that players draw.
const OwnGround = look.Lawn

// Campaign is the game's own mazes, and the player's progress in them.
type Campaign struct {
	// Levels lists the mazes in order. They are read when they are first needed.
	Levels func() []*maze.Level

	records *profile.Records
	finale  int // the number of the maze whose clearing has just completed the campaign, or 0
}

// New follows the progress in the given records.
func New(records *profile.Records) *Campaign {
	return &Campaign{Levels: sync.OnceValue(maze.Levels), records: records}
}

// Number is the place of a maze in the campaign, from 1. It is 0 for any other maze, and for nil.
func (c *Campaign) Number(level *maze.Level) int {
	if level == nil {
		return 0
	}
	return 1 + slices.IndexFunc(c.Levels(), level.PlaysLike)
}

// Ground is the ground of the world that a maze belongs to.
func (c *Campaign) Ground(level *maze.Level) look.Ground {
	number := c.Number(level)
	if number == 0 {
		return OwnGround
	}
	return look.Grounds()[(number-1)/WorldSize]
}

// Cleared counts the mazes that the player has cleared.
func (c *Campaign) Cleared() int { return min(c.records.ClearedMazeCount(), len(c.Levels())) }

// Complete reports whether every maze has been cleared.
func (c *Campaign) Complete() bool { return c.records.MazesCleared >= len(c.Levels()) }

// Current is the first maze that the player has not cleared, or the last one once all are cleared.
func (c *Campaign) Current() *maze.Level {
	return c.Levels()[min(c.records.MazesCleared, len(c.Levels())-1)]
}

// Clear saves that a maze has been cleared. It does nothing for a maze from outside the campaign.
func (c *Campaign) Clear(level *maze.Level) {
	wasComplete := c.Complete()
	c.records.ClearMaze(c.Number(level))
	c.finale = 0
	if c.Complete() && !wasComplete {
		c.finale = c.Number(level)
	}
}

// EndsWith reports whether the ending follows a maze that has just been cleared. It follows the maze that
// completes the campaign, and from then on the last maze.
func (c *Campaign) EndsWith(level *maze.Level) bool {
	number := c.Number(level)
	return number > 0 && c.Complete() && (number == c.finale || number == len(c.Levels()))
}

// Next is the maze to play after one that has been cleared: the next that is open and not cleared yet, going round
// to any that was left out. Once all are cleared, it is the next in order.
func (c *Campaign) Next(level *maze.Level) *maze.Level {
	levels := c.Levels()
	number := c.Number(level)
	if c.Complete() {
		return levels[number%len(levels)]
	}
	for later := number + 1; later <= len(levels); later++ {
		if c.records.MazeIsOpen(later) && !c.records.MazeIsCleared(later) {
			return levels[later-1]
		}
	}
	return c.Current()
}

// Title is the name of a maze, after its number if it has one. A name that no font can draw gives way to the file's.
func (c *Campaign) Title(level *maze.Level, texts *words.Words) string {
	number := c.Number(level)
	if number > 0 && level.Name == c.Levels()[number-1].Name {
		return fmt.Sprintf("%d. %s", number, texts.C("maze", level.Name))
	}
	return level.Legible(texts.Font.CanDraw).Name
}

// Medal is what the best score in a cleared maze has earned, at any speed.
func (c *Campaign) Medal(level *maze.Level) trial.Medal {
	number := c.Number(level)
	if number == 0 {
		return trial.NoMedal
	}
	medals, _ := trial.CampaignMedals(level)
	return medals.For(c.records.MazeBest(level.ID()), c.records.MazeIsCleared(number))
}

// WorldIsClear reports whether every maze of a maze's world has been cleared.
func (c *Campaign) WorldIsClear(level *maze.Level) bool {
	first := (c.Number(level)-1)/WorldSize*WorldSize + 1
	for number := first; number < first+WorldSize; number++ {
		if !c.records.MazeIsCleared(number) {
			return false
		}
	}
	return true
}
