package game

import (
	"fmt"
	"image"
	"slices"

	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/modes/trial"
	"snake/internal/player/profile"
	"snake/internal/view/garden"
	"snake/internal/view/menu"
	"snake/internal/view/scene"
)

// furthestLevel is the index of the last maze that is open to the player.
func (s *shared) furthestLevel() int { return min(s.records.MazesCleared, len(s.levels())-1) }

// levelNumber is the place of a maze among the game's own, from 1, or 0.
func (s *shared) levelNumber(level *maze.Level) int {
	if level == nil {
		return 0
	}
	return 1 + slices.IndexFunc(s.levels(), level.PlaysLike)
}

// levelTitle has the level's number, if it has one. A name that no font can
// draw gives way to the file's.
func (s *shared) levelTitle(level *maze.Level) string {
	if number := s.levelNumber(level); number > 0 && level.Name == s.levels()[number-1].Name {
		return fmt.Sprintf("%d. %s", number, s.C("maze", level.Name))
	}
	return level.Legible(s.font.CanDraw).Name
}

// bestOf is a level's record at the present speed, or 0.
func (s *shared) bestOf(level *maze.Level) int {
	if level == nil {
		return 0
	}
	return s.records.High(profile.TableOf(match.Setup{Mode: match.Maze, Speed: tableSpeed(s.settings), Level: level}))
}

// medalOf goes by a cleared level's best score, at any speed.
func (s *shared) medalOf(level *maze.Level) trial.Medal {
	number := s.levelNumber(level)
	if number == 0 {
		return trial.NoMedal
	}
	best, id := 0, level.ID()
	for _, entry := range s.records.Entries {
		if entry.Maze == id {
			best = max(best, entry.Score)
		}
	}
	medals, _ := trial.CampaignMedals(level)
	return medals.For(best, number <= s.records.MazesCleared)
}

func medalIcon(medal trial.Medal) garden.Icon {
	return [...]garden.Icon{trial.Bronze: garden.BronzeIcon, trial.Silver: garden.SilverIcon, trial.Gold: garden.GoldIcon}[medal]
}

// warnIfHopeless has the bot try a maze from outside the campaign.
func (s *shared) warnIfHopeless(level *maze.Level) {
	if level == nil || s.levelNumber(level) > 0 {
		return
	}
	s.verdicts.ask(level, func(result trial.Result) {
		if result.Cleared() == 0 {
			s.notices.add(s.T("The bot could not clear this maze. It may be impossible."))
		}
	})
}

func (p *playing) clearedResult() menu.Page {
	page := menu.Page{Title: p.T("Maze cleared!"), Rows: []menu.Row{p.scoreNote()}}
	number, key := p.levelNumber(p.game.Level), p.devices.confirmName()
	if number == 0 {
		page.Rows = append(page.Rows, p.againItem())
		return page
	}
	page.Rows = append(page.Rows, p.medalNote())
	if number < len(p.levels()) {
		next := match.Setup{Mode: p.game.Mode, Level: p.levels()[number]}
		page.Rows = append(page.Rows, menu.Item(p.T("Next maze"), key, func() { p.director.deal(next) }))
	} else {
		page.Title = p.T("All mazes cleared!")
		page.Rows = append(page.Rows, menu.Item(p.T("See how you did"), key, func() { p.director.openPage(endingPage(p.shared, p.director)) }))
	}
	page.Rows = append(page.Rows, menu.Item(p.T("Play again"), "", p.playAgain))
	return page
}

// medal is what this game has earned.
func (p *playing) medal() trial.Medal {
	if p.levelNumber(p.game.Level) == 0 {
		return trial.NoMedal
	}
	medals, _ := trial.CampaignMedals(p.game.Level)
	return medals.For(p.game.Score(), p.game.World.Snake(0).Alive())
}

func (p *playing) medalNote() menu.Row {
	switch medals, _ := trial.CampaignMedals(p.game.Level); p.medal() {
	case trial.Gold:
		return menu.GoodNews(p.T("A gold medal!"))
	case trial.Silver:
		return menu.Note(p.N("A silver medal. Gold is at %d point.", "A silver medal. Gold is at %d points.", medals.Gold))
	default:
		return menu.Note(p.N("A bronze medal. Silver is at %d point.", "A bronze medal. Silver is at %d points.", medals.Silver))
	}
}

// endingPage follows the last maze.
func endingPage(s *shared, d director) menu.Source {
	won := map[trial.Medal]int{}
	for _, level := range s.levels() {
		won[s.medalOf(level)]++
	}
	farewell := s.T("Every maze is behind you. Bonus fruit is the way to gold, and the editor is the way to new mazes.")
	if won[trial.Gold] == len(s.levels()) {
		farewell = s.T("Gold in every maze: there is nothing left to win. Draw one that the bot cannot clear, and you can.")
	}
	tally := func(name string, medal trial.Medal) menu.Row {
		icon := func(c *scene.Canvas, area image.Rectangle) {
			area.Max.X = area.Min.X + area.Dy()
			s.art.Icon(medalIcon(medal), true)(c, area.Inset(area.Dy()/10))
		}
		return menu.Legend(name, s.F("%d of %d", won[medal], len(s.levels())), icon)
	}
	page := menu.Page{Title: s.T("The garden is yours"), Rows: []menu.Row{
		menu.Note(farewell),
		tally(s.T("Gold"), trial.Gold), tally(s.T("Silver"), trial.Silver), tally(s.T("Bronze"), trial.Bronze),
		menu.Item(s.T("Choose a maze"), "►", func() { d.open(newPicker(s, d)) }),
		s.backItem(d),
	}}
	return func() menu.Page { return page }
}
