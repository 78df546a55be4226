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
)

// Campaign is the game's own mazes, and the player's progress in them.
type Campaign struct {
	// Levels lists the mazes in order. They are read when they are first needed.
	Levels func() []*maze.Level

	records *profile.Records
}

// New follows the progress in the given records.
func New(records *profile.Records) *Campaign {
	return &Campaign{Levels: sync.OnceValue(maze.Levels), records: records}
}

// Cleared counts the mazes that the player has cleared.
func (c *Campaign) Cleared() int { return min(c.records.MazesCleared, len(c.Levels())) }

// Furthest is the index of the last maze that is open to the player.
func (c *Campaign) Furthest() int { return min(c.Cleared(), len(c.Levels())-1) }

// Number is the place of a maze in the campaign, from 1. It is 0 for any other maze, and for nil.
func (c *Campaign) Number(level *maze.Level) int {
	if level == nil {
		return 0
	}
	return 1 + slices.IndexFunc(c.Levels(), level.PlaysLike)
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
