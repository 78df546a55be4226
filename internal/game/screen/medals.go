package screen

import (
	"image"
	"strconv"

	"snake/internal/modes/trial"
	"snake/internal/view/garden"
	"snake/internal/view/kit"
	"snake/internal/view/scene"
)

// MedalBar shows a score on its way past the three medals. A medal is in colour if it is held, or no better than one
// that is.
func (ui *UI) MedalBar(medals trial.Medals, score int, held trial.Medal) kit.Picture {
	draw := func(c *scene.Canvas, area image.Rectangle) {
		m := kit.MetricsOf(c.View(), c.Font())
		side := m.Ems(1.9)
		track := scene.Centred(scene.CutTop(&area, side), area.Dx()-side, m.Ems(0.55))
		done := track
		done.Max.X = track.Min.X + progressOn(track.Dx(), medals, score)
		c.Put(track, scene.Style{Radius: track.Dy() / 3, Fill: c.Theme().Outline})
		c.Put(done, scene.Style{Radius: min(done.Dx(), done.Dy()) / 3, Fill: c.Theme().Accent})

		for medal := trial.Bronze; medal <= trial.Gold; medal++ {
			x := track.Min.X + track.Dx()*int(medal)/int(trial.Gold)
			picture := ui.Looks.Art.Icon(garden.EmptyMedalIcon, true)
			if medal <= held {
				picture = ui.Looks.Medal(medal)
			}
			picture(c, scene.RectAt(x-side/2, area.Min.Y-side, side, side))
			target := kit.Text{Words: strconv.Itoa(medals.Target(medal)), Size: kit.Small, Align: kit.Centre}
			kit.Place(target, scene.RectAt(x-2*m.Em, area.Min.Y, 4*m.Em, area.Dy()), c.View(), c.Font()).Draw(c)
		}
	}
	return kit.Picture{Draw: draw, Width: 11, Height: 3.3}
}

// progressOn is how far along a track a score has come. The medals are evenly spaced, so that they never overlap.
func progressOn(length int, medals trial.Medals, score int) int {
	earned := medals.Earned(score)
	if earned == trial.Gold {
		return length
	}
	from := medals.Target(earned)
	stretch := length / int(trial.Gold)
	return stretch*int(earned) + stretch*(score-from)/max(1, medals.Target(earned+1)-from)
}
