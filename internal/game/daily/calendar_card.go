package daily

import (
	"image"

	"snake/internal/game/words"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/view/kit"
	"snake/internal/view/scene"
)

// card describes the selected day's game. Where it is narrow, the pictures of the twists lie below their texts.
func (k *Calendar) card() kit.Node {
	const roomForPictures = 26 // ems
	setup := challenge.Daily(k.selected)
	name := kit.Lines(kit.Label(k.daily.Name(setup)), kit.Detail(k.daily.boardAndPace(setup)))
	wide := kit.Wide(k.daily.picturedTwists(setup), roomForPictures)
	narrow := kit.Lines(k.plainTwists(setup), k.sketches(setup))
	return kit.Column(name, kit.FirstThatFits(wide, narrow), k.medals())
}

func (k *Calendar) plainTwists(setup match.Setup) kit.Node {
	ui := k.ui
	var rows []kit.Node
	for _, twist := range setup.Variant.Twists.List() {
		title := kit.Text{Words: ui.T(twist.Title), Size: kit.Small}
		caption := kit.Lines(title, kit.Detail(ui.T(twist.Blurb)))
		rows = append(rows, kit.Line(kit.Icon(ui.Looks.Art.TwistIcon(twist.Name, true), 1.6), kit.Stretch(caption)))
	}
	return kit.Column(rows...)
}

// sketches fills what height is to spare with the pictures of the twists, unless they would be too small to read.
func (k *Calendar) sketches(setup match.Setup) kit.Node {
	twists := setup.Variant.Twists.List()
	draw := func(c *scene.Canvas, area image.Rectangle) {
		m := kit.MetricsOf(c.View(), c.Font())
		if area.Dy() < m.Ems(4) {
			return
		}
		isTall := area.Dy() > area.Dx()*2/3
		for i, twist := range twists {
			cell := scene.GridCell(area, image.Pt(len(twists), 1), image.Pt(i, 0))
			if isTall {
				cell = scene.GridCell(area, image.Pt(1, len(twists)), image.Pt(0, i))
			}
			k.daily.sketch(setup, twist)(c, cell.Inset(m.Gap/2))
		}
	}
	return kit.Picture{Draw: draw, Tallest: 3}
}

// medals is the day's best and its next target, above the bar. The bar's room is kept until the targets are known.
func (k *Calendar) medals() kit.Node {
	ui := k.ui
	records := k.daily.Records
	best := records.DailyBest(k.selected, k.daily.Settings.TurnBased)
	held := records.DailyMedal(k.selected)
	var phrases []string
	if best > 0 {
		phrases = append(phrases, ui.F("Best %d", best))
	}
	if k.wonTurnBased(k.selected) {
		phrases = append(phrases, ui.F("%s, turn-based", ui.MedalName(held)))
	}
	var bar kit.Node = kit.Picture{Height: 3.3}
	if medals, known := k.daily.Targets.Of(k.selected); known {
		phrases = append(phrases, ui.Target(medals.Next(held, best)))
		bar = ui.MedalBar(medals, max(best, medals.Target(held)), held)
	}
	return kit.Column(kit.Text{Words: words.Join(phrases...), Size: kit.Small}, bar)
}
