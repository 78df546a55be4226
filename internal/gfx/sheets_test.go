package gfx

import (
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/image/draw"

	"snake/internal/game/gametest"
	"snake/internal/game/tour"
	"snake/internal/text/locale"
	"snake/internal/text/typeface"
	"snake/internal/view/scene"
	"snake/tools/rig"
)

var (
	sheetsFolder   = flag.String("sheets", "", "write contact sheets of every screen to this `folder`")
	sheetsLanguage = flag.String("sheets-language", "en", "the `language` of the contact sheets")
)

// This test also makes the contact sheets. Without them, it paints only the smallest window.
func TestEveryScreenCanBePainted(t *testing.T) {
	language, err := locale.Parse(*sheetsLanguage)
	rig.Check(t, err)
	windows := tour.Windows()
	if *sheetsFolder == "" {
		windows = windows[:1]
	}
	shots := map[tour.Window][]shot{}
	look := func(p *gametest.Player, stop string, window tour.Window) {
		canvas := scene.NewCanvas(p.UI.Font)
		p.Draw(canvas)
		shots[window] = append(shots[window], shot{stop, canvas.Scene()})
	}
	tour.Tour{Language: language, IsVeteran: true, Look: look}.Walk(t)

	for renderer, gpu := range map[string]bool{"software": false, "gpu": true} {
		for _, window := range windows {
			name := renderer + "-" + window.String()
			t.Run(name, func(t *testing.T) {
				screen := openScreen(t, window.Size, gpu)
				screen.font.SetLanguage(language.String())
				sheets := contactSheets{t: t, name: name, font: screen.font}
				for _, shot := range shots[window] {
					sheets.add(shot.stop, paintWhole(t, screen, shot.picture))
				}
				sheets.save()
			})
		}
	}
}

type shot struct {
	stop    string
	picture *scene.Scene
}

// contactSheets lays the pictures of one window out in rows, each below its name.
type contactSheets struct {
	t    *testing.T
	name string
	font *typeface.Font

	sheet    *image.RGBA // the one that is being filled, or nil
	pictures int         // on that sheet
	saved    int
}

const (
	sheetSide     = 2200
	widestPicture = 720
	captionSize   = 16
	captionHeight = 28
)

func (s *contactSheets) add(caption string, picture *image.RGBA) {
	if *sheetsFolder == "" {
		return
	}
	if s.sheet == nil {
		s.sheet = image.NewRGBA(image.Rect(0, 0, sheetSide, sheetSide))
		draw.Draw(s.sheet, s.sheet.Rect, image.NewUniform(color.Gray{Y: 70}), image.Point{}, draw.Src)
	}
	size := picture.Rect.Size()
	if size.X > sheetSide/2 {
		size = size.Mul(widestPicture).Div(size.X)
	}
	pitch := size.Add(image.Pt(10, captionHeight))
	columns, rows := sheetSide/pitch.X, sheetSide/pitch.Y
	cell := scene.RectAt(s.pictures%columns*pitch.X, s.pictures/columns*pitch.Y, size.X, pitch.Y)
	writeCaption(s.sheet, scene.CutTop(&cell, captionHeight), s.font, caption)
	if size == picture.Rect.Size() {
		draw.Draw(s.sheet, cell, picture, image.Point{}, draw.Src)
	} else {
		draw.BiLinear.Scale(s.sheet, cell, picture, picture.Rect, draw.Src, nil)
	}
	s.pictures++
	if s.pictures == columns*rows {
		s.save()
	}
}

func writeCaption(sheet *image.RGBA, area image.Rectangle, font *typeface.Font, caption string) {
	line := image.NewRGBA(image.Rectangle{Max: area.Size()})
	font.Draw(line, caption, captionSize, color.White)
	draw.Draw(sheet, area, line, image.Point{}, draw.Over)
}

func (s *contactSheets) save() {
	if s.sheet == nil {
		return
	}
	s.saved++
	rig.Check(s.t, os.MkdirAll(*sheetsFolder, 0o755))
	file, err := os.Create(filepath.Join(*sheetsFolder, fmt.Sprintf("%s-%02d.png", s.name, s.saved)))
	rig.Check(s.t, err)
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	rig.Check(s.t, encoder.Encode(file, s.sheet))
	rig.Check(s.t, file.Close())
	s.sheet = nil
	s.pictures = 0
}
