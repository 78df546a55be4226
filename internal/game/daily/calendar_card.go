package daily

import (
	"image"
	"strconv"

	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/modes/trial"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
	"snake/internal/world"
)

// drawCard describes the selected day's game.
func (k *Calendar) drawCard(c *scene.Canvas, l calendarLayout) {
	c.Put(l.card, scene.Style{Radius: l.px(10), Fill: c.Theme().Surface})
	setup := challenge.Daily(k.selected)
	area := l.about
	k.drawDate(c, l, cutTop(&area, l.px(28)), setup)
	leftLine(c, cutTop(&area, max(l.px(22), min(widget.TwoLines+2, area.Dy()/4))),
		k.daily.boardAndPace(setup), l.textSize(14), c.Theme().Quiet)

	const mostTwists = 3 // that a daily game has
	height := min(area.Dy()/mostTwists, l.px(64))
	for _, twist := range setup.Variant.Twists.List() {
		k.drawTwist(c, l, cutTop(&area, height), twist, setup)
	}
	k.drawTargets(c, l)
}

func (k *Calendar) drawDate(c *scene.Canvas, l calendarLayout, area image.Rectangle, setup match.Setup) {
	ui := k.ui
	if best := k.daily.Records.DailyBest(k.selected, k.daily.Settings.TurnBased); best > 0 {
		text := ui.F("Best %d", best)
		size := l.textSize(15)
		place := cutRight(&area, min(area.Dx()/2, c.Font().Width(text, size)+size/2))
		widget.Line(c, place, text, size, c.Theme().Accent)
	}
	date := setup.Day
	if k.selected.Equal(k.today) {
		date = ui.T("Today")
	}
	leftLine(c, area, date, l.textSize(22), c.Theme().Text)
}

// drawTwist shows a twist's picture, its name and what it does. A low row has only an icon and the name.
func (k *Calendar) drawTwist(
	c *scene.Canvas, l calendarLayout, row image.Rectangle, twist world.Twist, setup match.Setup,
) {
	ui := k.ui
	const leastForTwoLines = 32 // pixels
	if row.Dy() < leastForTwoLines {
		ui.Looks.Art.TwistIcon(twist.Name, true)(c, cutLeft(&row, row.Dy()).Inset(1))
		cutLeft(&row, l.px(6))
		leftLine(c, row, ui.T(twist.Title), l.textSize(18), c.Theme().Text)
		return
	}
	cutTop(&row, l.px(4))
	picture := ui.Looks.SketchOn(match.Arcade, ui.Looks.Ground(setup), twist.Sketch)
	picture(c, cutLeft(&row, row.Dy()*7/5))
	cutLeft(&row, l.px(8))
	name := cutTop(&row, row.Dy()/2)
	side := min(name.Dy(), l.px(18))
	ui.Looks.Art.TwistIcon(twist.Name, true)(c, cutLeft(&name, side))
	cutLeft(&name, side/3)
	leftLine(c, name, ui.T(twist.Title), l.textSize(17), c.Theme().Text)
	leftLine(c, row, ui.T(twist.Blurb), l.textSize(13), c.Theme().Quiet)
}

// drawTargets shows each medal above its score. Those that the player has won are framed.
func (k *Calendar) drawTargets(c *scene.Canvas, l calendarLayout) {
	medals, known := k.daily.Targets.Of(k.selected)
	held := k.daily.Records.DailyMedal(k.selected)
	targets := []int{medals.Bronze, medals.Silver, medals.Gold}
	for i, target := range targets {
		medal := trial.Bronze + trial.Medal(i)
		place := scene.GridCell(l.targets, image.Pt(len(targets), 1), image.Pt(i, 0)).Inset(l.px(2))
		ink := c.Theme().Text
		if medal <= held {
			ink = c.Theme().Accent
			c.Put(place, scene.Style{Radius: l.px(8), Fill: c.Theme().Surface, Border: l.px(2), Edge: ink})
		}
		place = place.Inset(l.px(3))
		score := "–"
		if known {
			score = strconv.Itoa(target)
		}
		widget.Line(c, cutBottom(&place, l.px(21)), score, l.textSize(17), ink)
		k.ui.Looks.Medal(medal)(c, scene.Centred(place, place.Dy(), place.Dy()))
	}
}
