package daily

import (
	"image"
	"slices"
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
	k.drawDate(c, l, scene.CutTop(&area, l.px(28)), setup)
	options := scene.CutTop(&area, max(l.px(22), min(widget.TwoLines+2, area.Dy()/4)))
	leftLine(c, options, k.daily.boardAndPace(setup), l.textSize(14), c.Theme().Quiet)
	k.drawTwists(c, l, area, setup)
	k.drawTargets(c, l)
}

func (k *Calendar) drawDate(c *scene.Canvas, l calendarLayout, area image.Rectangle, setup match.Setup) {
	ui := k.ui
	if best := k.daily.Records.DailyBest(k.selected, k.daily.Settings.TurnBased); best > 0 {
		text := ui.F("Best %d", best)
		size := l.textSize(15)
		place := scene.CutRight(&area, min(area.Dx()/2, c.Font().Width(text, size)+size/2))
		widget.Line(c, place, text, size, c.Theme().Accent)
	}
	date := setup.Day
	if k.selected.Equal(k.today) {
		date = ui.T("Today")
	}
	leftLine(c, area, date, l.textSize(22), c.Theme().Text)
}

// drawTwists gives each twist a row. The rows have pictures only if those leave room for the texts.
func (k *Calendar) drawTwists(c *scene.Canvas, l calendarLayout, area image.Rectangle, setup match.Setup) {
	const mostTwists = 3 // the most that a daily game has
	ui := k.ui
	twists := setup.Variant.Twists.List()
	height := min(area.Dy()/mostTwists, l.px(64))
	pictureWidth := height * 7 / 5
	isTooLong := func(twist world.Twist) bool {
		return c.Font().Width(ui.T(twist.Blurb), l.textSize(11)) > area.Dx()-pictureWidth-l.px(8)
	}
	pictured := height >= twoLineRow && !slices.ContainsFunc(twists, isTooLong)
	for _, twist := range twists {
		row := scene.CutTop(&area, height)
		if pictured {
			picture := ui.Looks.SketchOn(match.Arcade, ui.Looks.Ground(setup), twist.Sketch)
			picture(c, scene.CutLeft(&row, pictureWidth).Inset(l.px(2)))
			scene.CutLeft(&row, l.px(8))
		}
		k.drawTwist(c, l, row, twist)
	}
}

// twoLineRow is the least height, in pixels, of a row that tells what a twist does as well as its name.
const twoLineRow = 32

func (k *Calendar) drawTwist(c *scene.Canvas, l calendarLayout, row image.Rectangle, twist world.Twist) {
	ui := k.ui
	name := row
	if row.Dy() >= twoLineRow {
		row = row.Inset(l.px(2))
		name = scene.CutTop(&row, row.Dy()/2)
		widget.Caption(c, row, ui.T(twist.Blurb), l.textSize(13), c.Theme().Quiet)
	}
	side := min(name.Dy(), max(l.px(18), 14))
	ui.Looks.Art.TwistIcon(twist.Name, true)(c, scene.Centred(scene.CutLeft(&name, side), side, side))
	scene.CutLeft(&name, side/3)
	leftLine(c, name, ui.T(twist.Title), l.textSize(17), c.Theme().Text)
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
		widget.Line(c, scene.CutBottom(&place, l.px(21)), score, l.textSize(17), ink)
		k.ui.Looks.Medal(medal)(c, scene.Centred(place, place.Dy(), place.Dy()))
	}
}
