package records

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"snake/internal/game/words"
	"snake/internal/modes/match"
	"snake/internal/player/scores"
	"snake/internal/view/kit"
	"snake/internal/view/scene"
	"snake/internal/view/theme"
)

// summary is the chart of a row, its next target and its best scores: all of them, if there is room.
func (r *Records) summary(of row) kit.Node {
	places := 3
	if window := r.UI.View.Ems(); min(window.X, window.Y) >= 45 {
		places = scores.Places
	}
	top := r.Scores.Top(of.best.Table)
	var lines []kit.Node
	for i, entry := range top[:min(places, len(top))] {
		lines = append(lines, r.scoreLine(i+1, entry))
	}
	target := kit.Text{Words: r.nextTarget(of), Colour: r.UI.Looks.Gold()}
	return kit.Panel(kit.Raised, kit.Column(r.chart(top), target, kit.Lines(lines...)))
}

// scoresPage has all that is stored of a row's games.
func (r *Records) scoresPage(of row) kit.Page {
	ui := r.UI
	top := r.Scores.Top(of.best.Table)
	body := []kit.Node{kit.Detail(r.conditions(of))}
	if goal, known := r.goal(of); known {
		target := kit.Text{Words: r.nextTarget(of), Colour: ui.Looks.Gold()}
		body = append(body, target, ui.MedalBar(goal.Medals, of.best.Score, goal.Held))
	}
	for i, entry := range top {
		body = append(body, kit.Panel(kit.Raised, kit.Lines(r.scoreLine(i+1, entry), kit.Detail(r.splits(entry)))))
	}
	watch := r.watchBest(of)
	return kit.Page{
		Title: of.title, Body: kit.Column(body...),
		Side: kit.Panel(kit.Raised, r.chart(top)),
		Foot: kit.If(watch != nil, kit.Primary(ui.T("Watch"), watch)),
	}
}

// conditions tells in full what a row has room only to sum up.
func (r *Records) conditions(of row) string {
	ui := r.UI
	variant := of.setup.Variant
	if variant == (match.Variant{}) {
		return ui.SpeedName(of.best.Speed)
	}
	twists := match.TwistTitles(variant.Twists, ui.Catalogue)
	return words.Join(twists, variant.BoardAndApples(ui.Catalogue), ui.SpeedName(of.best.Speed))
}

// scoreLine is a game's place, its score, its time or else the size of its board, and its date.
func (r *Records) scoreLine(place int, entry scores.Entry) kit.Node {
	detail := timeOf(entry, entry.Time)
	if detail == "" && entry.Columns > 0 {
		detail = fmt.Sprintf("%d×%d", entry.Columns, entry.Rows)
	}
	date := kit.Detail(r.UI.DayName(entry.Date, r.UI.Now()))
	date.Align = kit.Right
	return kit.Line(
		kit.Wide(kit.Detail(fmt.Sprintf("%d.", place)), 1.2),
		kit.Wide(kit.Label(strconv.Itoa(entry.Score)), 2.4),
		kit.Detail(detail),
		kit.Stretch(date),
	)
}

// splits tells how long a game took to reach each round score.
func (r *Records) splits(entry scores.Entry) string {
	var phrases []string
	for i, mark := range match.SplitMarks() {
		if clock := timeOf(entry, entry.Splits[i]); clock != "" {
			// Translators: a score, and the time that it took to reach it, as in "25 in 0:33.3".
			phrases = append(phrases, r.UI.F("%d in %s", mark, clock))
		}
	}
	return words.Join(phrases...)
}

// timeOf is the time of so many steps. It is empty for none, and for a game with no clock.
func timeOf(entry scores.Entry, steps int) string {
	if steps == 0 || entry.Speed <= scores.TurnBased {
		return ""
	}
	return match.Clock(match.Setup{Speed: entry.Speed}.Time(steps))
}

// chart has a bar for each score, in the order of play. The best is gold.
func (r *Records) chart(top []scores.Entry) kit.Node {
	best := top[0]
	played := slices.SortedFunc(slices.Values(top), func(a, b scores.Entry) int { return a.Date.Compare(b.Date) })
	draw := func(c *scene.Canvas, area image.Rectangle) {
		colours := c.Theme()
		for i := range scores.Places {
			bar := scene.GridCell(area, image.Pt(scores.Places, 1), image.Pt(i, 0))
			bar.Max.X -= bar.Dx() / 6
			height, fill := 0, colours.Outline
			if i < len(played) {
				height = area.Dy() * played[i].Score / max(1, best.Score)
				fill = theme.Mix(colours.Surface, colours.Accent, 0.55)
			}
			if i < len(played) && played[i] == best {
				fill = r.UI.Looks.Gold()
			}
			bar.Min.Y = bar.Max.Y - max(2, height)
			c.Put(bar, scene.Style{Radius: min(bar.Dx(), bar.Dy()) / 6, Fill: fill})
		}
	}
	caption := kit.Detail(r.UI.T("Your ten best, in the order of play"))
	return kit.Column(caption, kit.Picture{Draw: draw, Width: 10, Height: 3.5, Tallest: 0.4})
}
