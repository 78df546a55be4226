package mazes

import (
	"testing"

	"snake/internal/job"
	"snake/internal/player/profile"
	"snake/internal/player/scores"
	"snake/internal/player/store"
	"snake/internal/view/look"
)

func campaignWith(cleared ...int) *Campaign {
	var saved scores.Scores
	for _, number := range cleared {
		saved.PutClearedMaze(number)
	}
	return NewCampaign(nil, profile.NewRecords(saved, nil, store.Open(store.Dirs{}, job.NewRunner(), func(string) {})))
}

func upTo(last int) (numbers []int) {
	for number := 1; number <= last; number++ {
		numbers = append(numbers, number)
	}
	return numbers
}

func TestEachWorldHasSixMazesOnItsOwnGround(t *testing.T) {
	c := campaignWith()
	count := map[look.Ground]int{}
	for _, level := range c.Levels() {
		count[c.GroundOf(level.ID)]++
	}
	for _, ground := range look.Grounds() {
		if count[ground] != 6 {
			t.Errorf("%s has %d mazes", ground, count[ground])
		}
	}
	if c.GroundOf(c.Levels()[5].ID) != look.Lawn || c.GroundOf(c.Levels()[6].ID) != look.Dunes {
		t.Error("the second world does not begin with maze 7")
	}
}

func TestWhatFollowsAClearedMaze(t *testing.T) {
	const ending = 0
	for name, test := range map[string]struct {
		before     []int
		clear      int
		wantNumber int
	}{
		"the next in order":             {nil, 1, 2},
		"past one that is cleared":      {[]int{1, 3}, 2, 4},
		"on from one that was left out": {nil, 3, 4},
		"back to one that was left out": {append(upTo(27), 29), 30, 28},
		"the one that was missing":      {append(upTo(27), 29, 30), 28, ending},
		"any maze of a whole campaign":  {upTo(30), 5, 6},
		"the last of a whole campaign":  {upTo(30), 30, ending},
	} {
		c := campaignWith(test.before...)
		level := c.Levels()[test.clear-1]
		news := c.Finish(level.ID, func() { c.rules.records.ClearMaze(level.Number) })
		got := ending
		if next, found := c.After(level); found && !news.CompletedAll {
			got = next.Number
		}
		if got != test.wantNumber {
			t.Errorf("%s: got %d, want %d", name, got, test.wantNumber)
		}
	}
}
