package mazes

import (
	"strconv"

	"snake/internal/game/levels"
	"snake/internal/game/picker"
	"snake/internal/game/route"
	"snake/internal/game/words"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/modes/trial"
	"snake/internal/player/profile"
	"snake/internal/player/scores"
	"snake/internal/view/look"
)

// Folder is the player's own files, which follow the worlds in the picker.
type Folder interface {
	// ShowIn adds the folder to a picker as its last tab.
	ShowIn(*picker.Picker)
	// EditNew opens the editor on a drawing that has no file yet.
	EditNew(maze.Draft)
}

// Picker makes the screen on which a maze is chosen.
func (m *Mazes) Picker(folder Folder) *picker.Picker {
	ui := m.UI
	p := m.Campaign.Picker(ui, ui.T("Mazes"), levels.Cards[*maze.Level]{
		Open: func(l *level) picker.Card { return m.campaignCard(l.Content, folder) },
		HowToOpen: func(lacks int) string {
			return ui.N("Clear %d more maze to open this one.", "Clear %d more mazes to open this one.", lacks)
		},
		Snapshot: func(l *level) look.Snapshot { return look.MazeSnapshot(l.Content, l.Group.Ground) },
	})
	folder.ShowIn(p)
	return p
}

func (m *Mazes) campaignCard(shown *maze.Level, folder Folder) picker.Card {
	ui := m.UI
	card := m.Card(shown)
	if medals, ok := trial.CampaignMedals(shown); ok {
		card.Help = ui.F("Apples: %d. Silver at %d points, gold at %d.", shown.Apples, medals.Silver, medals.Gold)
	}
	if !ui.Kiosk {
		editCopy := func() { folder.EditNew(shown.Draft()) }
		card.Actions = append(card.Actions, picker.Edit(ui, ui.T("Edit a copy"), ui.C("hint", "edit a copy"), editCopy))
	}
	return card
}

// Card plays any maze. It shows the best at any speed, and leads to the replay of the best at each.
func (m *Mazes) Card(shown *maze.Level) picker.Card {
	ui := m.UI
	card := picker.Card{
		Help: ui.N("A maze with %d apple.", "A maze with %d apples.", shown.Apples),
		Open: func() { ui.Nav.Go(route.NewGame{Setup: match.Setup{Mode: match.Maze, Level: shown}}) },
	}
	bests := m.Records.MazeBests(shown.ID())
	if len(bests) > 0 {
		card.Best = strconv.Itoa(bests[0].Score)
	}
	for _, best := range bests {
		if !m.Records.HasReplay(profile.RecordName(best.Table)) {
			continue
		}
		action := picker.Watch(ui, func() { m.watchBest(best.Table) })
		if len(bests) > 1 {
			action.Label = words.Join(action.Label, ui.SpeedName(best.Speed), strconv.Itoa(best.Score))
		}
		card.Actions = append(card.Actions, action)
	}
	return card
}

// IsShipped reports whether a maze plays like one of the game's own.
func (m *Mazes) IsShipped(played *maze.Level) bool {
	_, found := m.Campaign.WithID(played.ID())
	return found
}

func (m *Mazes) watchBest(table scores.Table) {
	ui := m.UI
	recorded, err := ui.Store.Replay(profile.RecordName(table))
	if err != nil {
		ui.Tell(ui.T("Not opened"), ui.T("Snake cannot read this replay."))
		return
	}
	ui.Nav.Go(route.Watch{Game: recorded})
}
