// Package records is the page that looks back on games: the best scores, and the replays.
package records

import (
	"slices"
	"strconv"

	"snake/internal/game/host"
	"snake/internal/game/levels"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/game/targets"
	"snake/internal/job"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/player/profile"
	"snake/internal/player/store"
	"snake/internal/view/kit"
)

// Records holds what the page needs.
type Records struct {
	UI       *screen.UI
	Scores   *profile.Records
	Host     *host.Host
	Campaign *levels.Set[*maze.Level]
	Mixes    *targets.Mixes
	Days     *targets.Daily
}

// recordsScreen has a tab for each group of scores, and then one for the replays.
type recordsScreen struct {
	*Records
	*screen.Page
	groups []group
	tab    int
	chosen int // the row that had the focus last

	saved   []store.KeptReplay
	listing *job.Job
}

// Screen makes the page. It opens on the first tab that has a score.
func (r *Records) Screen() screen.Screen {
	s := &recordsScreen{Records: r, groups: r.groupScores()}
	s.Page = r.UI.NewPage(s.page)
	s.tab = max(0, slices.IndexFunc(s.groups, func(g group) bool { return len(g.rows) > 0 }))
	s.listReplays()
	return s
}

func (s *recordsScreen) Handle(e screen.Event) bool {
	switch e.Kind {
	case screen.Uncovered: // The viewer may have saved a replay.
		s.listReplays()
	case screen.Leave:
		s.listing.Cancel()
	}
	return s.Page.Handle(e)
}

func (s *recordsScreen) page() kit.Page {
	ui := s.UI
	tabs := &kit.Tabs{Current: s.tab, Select: s.selectTab}
	for _, g := range s.groups {
		tabs.Titles = append(tabs.Titles, g.title)
	}
	tabs.Titles = append(tabs.Titles, ui.T("Saved replays"))

	page := kit.Page{Title: ui.T("Records"), Tabs: tabs}
	switch {
	case s.tab == len(s.groups):
		page.Body = s.replayList()
		page.Help = s.replayHelp()
	case len(s.groups[s.tab].rows) == 0:
		page.Body = kit.Column(kit.Picture{Height: 2}, kit.Note(ui.T("There are no scores yet.")))
	default:
		g := s.groups[s.tab]
		page.Body = s.scoreList(g)
		page.Side = kit.If(s.hasRoomForSummary(), s.summary(g.rows[s.chosen]))
	}
	return page
}

func (s *recordsScreen) selectTab(tab int) {
	s.tab = tab
	s.chosen = 0
}

// hasRoomForSummary is false where the summary would have to scroll with a list that may be years long.
func (s *recordsScreen) hasRoomForSummary() bool {
	window := s.UI.View.Ems()
	return window.X >= 44 && window.Y >= 33 || window.Y >= 52
}

func (s *recordsScreen) scoreList(g group) kit.Node {
	cell := func(index int) *kit.Control {
		entry := s.scoreEntry(g.rows[index])
		entry.Focused = func() {
			s.chosen = index
			s.requestDayTargets(g.rows[index])
		}
		entry.Shown = func() {
			s.Mixes.Request(g.rows[index].setup)
			s.Mixes.Request(g.rows[s.chosen].setup) // The latest request is served first.
		}
		return entry
	}
	return kit.List{Count: len(g.rows), Cell: cell, Tallest: s.scoreEntry(g.longest)}
}

// scoreEntry watches a row's best game. Its second button, which the pointer finds on the score, lists every score.
func (r *Records) scoreEntry(of row) *kit.Control {
	ui := r.UI
	openScores := func() { ui.OpenPage(func() kit.Page { return r.scoresPage(of) }) }
	score := kit.Wide(kit.Text{Words: strconv.Itoa(of.best.Score), Align: kit.Centre}, 2.4)
	badge := kit.Panel(kit.Hollow, kit.Line(score, kit.If(of.setup.Mode == match.Arcade, r.medalIcon(of))))
	caption := kit.Lines(kit.Text{Words: of.title, MostLines: 3}, kit.Detail(of.detail))
	entry := &kit.Control{
		Label: of.title, Face: kit.Line(kit.Stretch(caption), kit.Tap(badge, openScores)),
		Press: openScores, Verb: ui.C("hint", "all scores"),
	}
	if watch := r.watchBest(of); watch != nil {
		entry.Second = kit.Action{Verb: entry.Verb, Do: openScores}
		entry.Press = watch
		entry.Verb = ui.C("hint", "watch")
	}
	return entry
}

// watchBest returns what shows a row's best game, or nil if that has no replay.
func (r *Records) watchBest(of row) func() {
	name := profile.RecordName(of.best.Table)
	if !r.Scores.HasReplay(name) {
		return nil
	}
	return func() { r.watch(name) }
}

// watch shows one of the replays that the game saves by itself.
func (r *Records) watch(name string) {
	ui := r.UI
	game, err := ui.Store.Replay(name)
	if err != nil {
		ui.Tell(ui.T("Not opened"), ui.T("Snake cannot read this replay."))
		return
	}
	ui.Nav.Go(route.Watch{Game: game})
}
