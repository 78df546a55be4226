package game

import (
	"fmt"
	"testing"
	"time"

	"snake/internal/game/route"
	"snake/internal/modes/match"
	"snake/internal/player/scores"
	"snake/internal/view/widget"
)

// openScores gives the name of the table that the page opens on.
func (p *player) openScores() string {
	p.t.Helper()
	p.screens.Go(route.Resume{})
	p.press("Escape")
	p.choose("Scores")
	return p.panel().Rows[0].Label
}

func TestScoresOpenOnThePresentGamesTable(t *testing.T) {
	played := func(c *Config) {
		for i, mode := range []match.Mode{match.Walls, match.Classic} {
			c.Scores.Put(scores.Entry{Table: scores.Table{Mode: string(mode), Speed: 6}, Score: 1, Date: time.Unix(int64(i), 0)})
		}
	}
	for want, p := range map[string]*player{
		"Walls":   newPlayer(t, match.Walls, played),
		"Classic": newPlayer(t, match.Versus, played), // which has none, so it is the last played
	} {
		if got := p.openScores(); got != want {
			t.Errorf("opened on %s, want %s", got, want)
		}
	}
}

func TestScoresLeafFromSlowToFast(t *testing.T) {
	p := newPlayer(t, match.Walls, func(c *Config) {
		for _, speed := range []int{12, 3, 6, 9, 20} {
			c.Scores.Put(scores.Entry{Table: scores.Table{Mode: string(match.Walls), Speed: speed}, Score: 1})
		}
	})
	p.openScores()
	for _, speed := range []int{6, 9, 12, 20, 3} {
		p.sees(fmt.Sprint(speed, " steps/s"))
		p.press("Right")
	}
}

func TestScoresMarkThePresentGame(t *testing.T) {
	p := newPlayer(t, match.Walls)
	p.reachScore(2)
	p.run(100)
	p.press("Enter")
	p.reachScore(1)
	p.openScores()
	var places []widget.Row
	for _, row := range p.panel().Rows {
		if row.Kind == widget.Entry {
			places = append(places, row)
		}
	}
	if places[0].Marked || !places[1].Marked || places[1].Label != "2" || places[1].Values[0] != "1" {
		t.Errorf("got %+v", places[:2])
	}
}
