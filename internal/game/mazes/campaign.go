package mazes

import (
	"fmt"
	"slices"

	"snake/internal/game/levels"
	"snake/internal/game/words"
	"snake/internal/modes/maze"
	"snake/internal/modes/trial"
	"snake/internal/player/profile"
	"snake/internal/player/scores"
	"snake/internal/view/look"
)

// worldSize is how many mazes in a row share a ground.
const worldSize = 6

type (
	level = levels.Level[*maze.Level]
	world = levels.Group[*maze.Level]
)

// Campaign is the game's own mazes, in worlds.
type Campaign struct {
	*levels.Set[*maze.Level]
	rules rules
}

// NewCampaign follows the progress in the given records.
func NewCampaign(texts *words.Words, records *profile.Records) *Campaign {
	c := &Campaign{rules: rules{texts, records}}
	c.Fill(maze.Levels)
	return c
}

// Fill gives the campaign its mazes, in order.
func (c *Campaign) Fill(load func() []*maze.Level) {
	c.Set = levels.New(c.rules.texts, c.rules, func() []*world { return inWorlds(load()) })
}

func inWorlds(mazes []*maze.Level) (worlds []*world) {
	for some := range slices.Chunk(mazes, worldSize) {
		ground := look.Grounds()[len(worlds)]
		next := &world{Name: ground.Title(), Ground: ground}
		for _, one := range some {
			next.Levels = append(next.Levels, &level{Content: one, ID: one.ID()})
		}
		worlds = append(worlds, next)
	}
	return worlds
}

// Name is the title of any maze. A name that no font can draw gives way to the file's.
func (c *Campaign) Name(played *maze.Level) string {
	if own, found := c.WithID(played.ID()); found && own.Content.Name == played.Name {
		return c.Title(own)
	}
	return played.Legible(c.rules.texts.Font.CanDraw).Name
}

// rules implements levels.Rules.
type rules struct {
	texts   *words.Words
	records *profile.Records
}

func (r rules) Title(l *level) string {
	return fmt.Sprintf("%d. %s", l.Number, r.texts.C("maze", l.Content.Name))
}

func (r rules) IsDone(l *level) bool { return r.records.MazeIsCleared(l.Number) }

// Lacks keeps the first few uncleared mazes open, so that one hard maze holds nobody up.
func (r rules) Lacks(l *level) int {
	uncleared := 0
	for number := 1; number <= l.Number; number++ {
		if !r.records.MazeIsCleared(number) {
			uncleared++
		}
	}
	return uncleared - scores.OpenMazes
}

// Medal goes by the best score at any speed.
func (r rules) Medal(l *level) trial.Medal {
	medals, _ := trial.CampaignMedals(l.Content)
	return medals.For(r.records.MazeBest(l.ID), r.IsDone(l))
}
