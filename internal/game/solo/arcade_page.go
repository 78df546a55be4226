package solo

import (
	"image"
	"strconv"
	"strings"

	"snake/internal/control"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/modes/trial"
	"snake/internal/player/profile"
	"snake/internal/player/settings"
	"snake/internal/view/garden"
	"snake/internal/view/kit"
	"snake/internal/view/scene"
	"snake/internal/world"
)

// arcadePage is where a mix of twists and options is put together.
type arcadePage struct {
	*screen.Page
	solo     *Solo
	ui       *screen.UI
	settings *profile.Settings
}

// ArcadePage makes the page on which a game of Arcade is chosen.
func (s *Solo) ArcadePage() screen.Screen {
	p := &arcadePage{solo: s, ui: s.UI, settings: s.Settings}
	p.Page = s.UI.NewPage(p.page)
	return p
}

// Handle has the medals of each mix worked out as it is chosen.
func (p *arcadePage) Handle(e screen.Event) bool {
	if e.Kind == screen.Update {
		p.solo.Targets.Request(p.mix())
	}
	return p.Page.Handle(e)
}

// mix is the game that Play would begin.
func (p *arcadePage) mix() match.Setup {
	chosen := p.settings
	return match.Setup{Mode: match.Arcade, Variant: chosen.Arcade, Speed: chosen.Speed, TurnBased: chosen.TurnBased}
}

func (p *arcadePage) page() kit.Page {
	ui := p.ui
	play := kit.Primary(ui.T("Play"), p.play)
	enterCode := kit.Button(ui.T("Enter a code"), func() { ui.Nav.Go(route.EnterCode{}) })
	enterCode.Help = ui.T("Play the very game that a friend has played.")
	options := kit.Column(p.board(), p.apples(), ui.SpeedChoice(p.settings), ui.GroundChoice(p.settings), p.best())
	page := kit.Page{
		Title:  ui.T("Arcade"),
		Body:   p.twists(),
		Side:   kit.Column(options, play, enterCode),
		Focus:  play.Label,
		Help:   ui.T("Mix any twists that you like. Each mix has its own best."),
		Hints:  []string{ui.Devices.Wording("", ui.Devices.Hint(control.Menu, ui.C("hint", "play")))},
		Action: p.playOnStart,
	}
	const roomyHeight = 480 // points
	if window := ui.View.Points(); window.X < window.Y || window.Y < roomyHeight {
		// Here the options may scroll with the twists, and Play must stay in view.
		page.Side = options
		page.Foot = kit.Row(play, enterCode)
	}
	return page
}

func (p *arcadePage) play() { p.ui.Nav.Go(route.NewGame{Setup: match.Setup{Mode: match.Arcade}}) }

func (p *arcadePage) playOnStart(action control.Action) (used bool) {
	if action == control.Menu {
		p.play()
	}
	return action == control.Menu
}

func (p *arcadePage) twists() kit.Node {
	var cards []kit.Node
	for _, twist := range world.AllTwists() {
		cards = append(cards, p.twistCard(twist))
	}
	surprise := kit.Button(p.ui.T("Surprise me"), p.surprise)
	surprise.Face = narrowLabel(surprise.Label)
	surprise.Plate = kit.Hollow
	surprise.Help = p.ui.T("Picks twists, a board and apples that play well together.")
	return kit.Grid{Columns: 4, Cells: append(cards, surprise)}
}

// narrowLabel asks only for the width of its longest word, so that it does not cost the grid a column.
func narrowLabel(label string) kit.Node {
	small := func(words string) kit.Node { return kit.Text{Words: words, Size: kit.Small, Align: kit.Centre} }
	var lines []kit.Node
	for word := range strings.FieldsSeq(label) {
		lines = append(lines, small(word))
	}
	return kit.FirstThatFits(small(label), kit.Lines(lines...))
}

func (p *arcadePage) twistCard(twist world.Twist) *kit.Control {
	ui := p.ui
	isOn := p.settings.Arcade.Twists.Has(twist)
	picture := ui.Looks.Sketch(match.Arcade, twist.Sketch)
	if isOn {
		picture = p.ticked(picture)
	}
	card := kit.Card(ui.T(twist.Title), picture, func() { p.setTwist(twist, !isOn) })
	if isOn {
		card.Plate = kit.Lit
	}
	card.Verb = ui.C("hint", "on or off")
	// Translators: a twist, and what it does.
	return card.WithHelp(ui.F("%s: %s", card.Label, ui.T(twist.Blurb)))
}

// ticked puts a tick in the corner of a picture.
func (p *arcadePage) ticked(picture scene.Picture) scene.Picture {
	return func(c *scene.Canvas, area image.Rectangle) {
		picture(c, area)
		side := kit.MetricsOf(c.View(), c.Font()).Ems(1.5)
		badge := scene.RectAt(area.Max.X-side, area.Min.Y, side, side)
		c.Put(badge, scene.Style{Form: scene.Disc, Fill: c.Theme().Surface})
		p.ui.Looks.Art.Icon(garden.TickIcon, true)(c, badge.Inset(side/6))
	}
}

// setTwist changes only one twist, so that a twist from a flag is not saved with it.
func (p *arcadePage) setTwist(twist world.Twist, on bool) {
	p.settings.Change(func(s *settings.Settings) {
		s.Arcade.Twists &^= twist.Bit
		if on {
			s.Arcade.Twists |= twist.Bit
		}
	})
}

// surprise leaves the speed alone, because Classic and the mazes share it.
func (p *arcadePage) surprise() {
	variant, _ := challenge.Surprise(p.solo.NewSeed())
	p.settings.Change(func(s *settings.Settings) { s.Arcade = variant })
}

func (p *arcadePage) board() *kit.Control {
	ui := p.ui
	board := p.settings.Arcade.Board
	columns, rows := board.Size()
	return kit.Choice(ui.T("Board"), ui.T(board.Title()), func(by int) {
		p.settings.Change(func(s *settings.Settings) { s.Arcade.Board = kit.Next(match.Boards(), board, by) })
	}).WithHelp(ui.F("The board has %d × %d cells.", columns, rows))
}

func (p *arcadePage) apples() *kit.Control {
	ui := p.ui
	apples := p.settings.Arcade.Apples
	return kit.Choice(ui.T("Apples"), strconv.Itoa(apples), func(by int) {
		p.settings.Change(func(s *settings.Settings) { s.Arcade.Apples = kit.Next(match.AppleCounts(), apples, by) })
	}).WithHelp(ui.T("How many apples lie on the board at once."))
}

// best shows the best score of the mix, above its medals.
func (p *arcadePage) best() kit.Node {
	score := p.solo.Records.High(profile.TableOf(p.mix()))
	caption := p.ui.T("Not played yet")
	if score > 0 {
		caption = p.ui.F("Best %d", score)
	}
	return kit.Panel(kit.Hollow, kit.Lines(kit.Label(caption), kit.Picture{Height: 0.3}, p.medals(score)))
}

// medals always keeps the room of the bar, so that nothing moves when the targets arrive.
func (p *arcadePage) medals(best int) kit.Node {
	mix := p.mix()
	goal, known := p.solo.Targets.Goal(mix, best)
	bar := p.ui.MedalBar(goal.Medals, best, goal.Held)
	if known {
		return bar
	}
	var reason string
	switch _, hasMedals := trial.MixOf(mix); {
	case hasMedals:
		bar.Draw = nil
		return bar
	case mix.TurnBased:
		reason = p.ui.T("Turn-based games have no medals.")
	default:
		reason = p.ui.T("Peaceful games have no medals.")
	}
	return kit.Line(kit.Stretch(kit.Detail(reason)), kit.Picture{Height: bar.Height})
}
