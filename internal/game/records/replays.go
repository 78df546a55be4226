package records

import (
	"path/filepath"

	"snake/internal/game/route"
	"snake/internal/game/words"
	"snake/internal/player/profile"
	"snake/internal/player/store"
	"snake/internal/view/garden"
	"snake/internal/view/kit"
)

// listReplays reads the saved replays off the loop. They appear when they are ready.
func (s *recordsScreen) listReplays() {
	s.listing.Cancel()
	s.listing = s.UI.Store.ListKeptReplays(func(saved []store.KeptReplay) { s.saved = saved })
}

// replayList has the last game and the demo, above the replays that the player has saved.
func (s *recordsScreen) replayList() kit.Node {
	ui := s.UI
	lastGame := kit.Button(ui.T("Last game"), func() { s.watch(profile.LastGame) })
	demo := kit.Button(ui.T("Demo"), func() { ui.Nav.Go(route.Demo{}) })
	return kit.Column(
		kit.Row(kit.If(s.Scores.HasReplay(profile.LastGame), lastGame), demo),
		kit.List{Count: len(s.saved), Cell: func(index int) *kit.Control { return s.replayEntry(s.saved[index]) }},
	)
}

func (s *recordsScreen) replayHelp() string {
	ui := s.UI
	switch {
	case ui.Kiosk:
		return ""
	case len(s.saved) == 0:
		return ui.T("While you watch a game, choose Save replay in the menu to keep it here.")
	}
	return ui.F("The files are in %s", filepath.Dir(s.saved[0].Path))
}

func (s *recordsScreen) replayEntry(saved store.KeptReplay) *kit.Control {
	ui := s.UI
	title, detail := s.describe(saved)
	ask := func() {
		ui.Ask(ui.T("Delete this replay?"), words.Join(title, detail), ui.T("Delete"), func() { s.delete(saved) })
	}
	bin := kit.Tap(kit.Panel(kit.Hollow, kit.Icon(ui.Looks.Art.Icon(garden.BinIcon, true), 1.4)), ask)
	watch := func() { ui.Nav.Go(route.OpenFile{Path: saved.Path}) }
	entry := kit.ListEntry(title, detail, watch, kit.If(!ui.Kiosk, bin))
	entry.Verb = ui.C("hint", "watch")
	if !ui.Kiosk {
		entry.Second = kit.Action{Verb: ui.C("hint", "delete"), Do: ask}
	}
	return entry
}

func (s *recordsScreen) describe(saved store.KeptReplay) (title, detail string) {
	if saved.Err != nil {
		return saved.Name, s.UI.T("Snake cannot read this replay.")
	}
	name, standing := s.Host.Describe(saved.Game)
	return name, words.Join(standing, saved.Played.Format("2006-01-02 15:04"))
}

func (s *recordsScreen) delete(saved store.KeptReplay) {
	ui := s.UI
	ui.Store.DeleteKeptReplay(saved.Path, func(err error) {
		if err != nil {
			ui.Tell(ui.T("Not deleted"), err.Error())
		}
		s.listReplays()
	})
}
