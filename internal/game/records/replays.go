package records

import (
	"snake/internal/game/route"
	"snake/internal/player/profile"
	"snake/internal/player/store"
	"snake/internal/view/menu"
)

// replays is the page of replays. The saved ones are read off the loop, and appear when they are ready.
type replays struct {
	pages *Pages
	saved []store.KeptReplay
}

// Replays lists the last game, the demo and the replays that the player has saved.
func (p *Pages) Replays() menu.Source {
	r := &replays{pages: p}
	r.list()
	return r.page
}

func (r *replays) list() {
	r.pages.UI.Store.ListKeptReplays(func(saved []store.KeptReplay) { r.saved = saved })
}

func (r *replays) page() menu.Page {
	p := r.pages
	ui := p.UI
	var rows []menu.Row
	if p.Records.HasReplay(profile.LastGame) {
		rows = append(rows, menu.Item(ui.T("Last game"), "", func() { p.watch(profile.LastGame) }))
	}
	rows = append(rows, menu.Item(ui.T("Demo"), ui.T("a bot fills the board"), func() { ui.Nav.Go(route.Demo{}) }))
	for _, saved := range r.saved {
		title, detail := r.describe(saved)
		rows = append(rows, menu.TwoLines(title, detail, func() { ui.OpenMenu(r.actions(saved)) }))
	}
	if len(r.saved) == 0 && !ui.Kiosk {
		rows = append(rows, menu.Note(ui.T("After a game, choose Save replay in the menu to keep it here.")))
	}
	return menu.Page{Title: ui.T("Replays"), Rows: append(rows, ui.BackRow())}
}

func (r *replays) describe(saved store.KeptReplay) (title, detail string) {
	ui := r.pages.UI
	if saved.Err != nil {
		return saved.Name, ui.T("Snake cannot read this replay.")
	}
	score := ui.ScoreText(saved.Setup.Mode, saved.Scores)
	started := saved.Setup.Started.Format("2006-01-02 15:04")
	return r.pages.Campaign.GameTitle(saved.Setup, ui.Words), score + " · " + started
}

// actions is the page of one saved replay.
func (r *replays) actions(saved store.KeptReplay) menu.Source {
	ui := r.pages.UI
	title, detail := r.describe(saved)
	showPath := func() { ui.Tell(title, saved.Path) }
	ask := func() {
		ui.Ask(ui.T("Delete this replay?"), title+" · "+detail, ui.T("Delete"), func() { r.delete(saved) })
	}
	rows := []menu.Row{
		menu.Note(detail),
		menu.Item(ui.T("Watch"), "", func() { ui.Nav.Go(route.OpenFile{Path: saved.Path}) }),
	}
	rows = append(rows, ui.ForOwner(
		menu.Item(ui.T("Where is the file?"), "", showPath),
		menu.Item(ui.T("Delete"), "", ask),
	)...)
	return menu.Fixed(menu.Page{Title: title, Rows: append(rows, ui.BackRow())})
}

// delete closes the replay's own page, and deletes its file.
func (r *replays) delete(saved store.KeptReplay) {
	ui := r.pages.UI
	ui.Nav.Back()
	ui.Store.DeleteKeptReplay(saved.Path, func(err error) {
		if err != nil {
			ui.Tell(ui.T("Not deleted"), err.Error())
		}
		r.list()
	})
}

// watch shows one of the replays that the game saves by itself.
func (p *Pages) watch(name string) {
	ui := p.UI
	r, err := ui.Store.Replay(name)
	if err != nil {
		ui.Tell(ui.T("Not opened"), ui.T("Snake cannot read this replay."))
		return
	}
	ui.Nav.Go(route.Watch{Game: r})
}
