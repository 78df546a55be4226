package main

import (
	"image"
	"image/color"
	"image/draw"

	"snake/internal/view/scene"
	"snake/tools/rig"
)

var (
	windowPoints = image.Pt(700, 700)

	head  = color.RGBA{50, 205, 50, 255}
	body  = color.RGBA{124, 252, 0, 255}
	plate = color.RGBA{77, 77, 77, 255}
)

func pixels(points image.Point, scale float64) image.Point {
	return image.Pt(int(float64(points.X)*scale), int(float64(points.Y)*scale))
}

// cellSize is the size in pixels of a cell of the board.
func cellSize(picture *image.RGBA, scale float64) (width, height float64) {
	columns, rows := scene.View{Pixels: picture.Rect.Size(), Scale: scale}.Grid()
	return float64(picture.Rect.Dx()) / float64(columns), float64(picture.Rect.Dy()) / float64(rows)
}

// awaitOpening waits until the picture shows all of a new game, at the right size.
func awaitOpening(t rig.T, screenshot func() *image.RGBA, scale float64) {
	rig.Until(t, "the head and the score in their places", func() bool {
		picture := screenshot()
		width, height := cellSize(picture, scale)
		filled := float64(rig.Count(upperHalf(picture), head)) / (width * height)
		return filled > 0.5 && filled <= 1 &&
			picture.RGBAAt(int(4.5*width), int(4.5*height)) == head &&
			plateIsCentred(picture, int(12*scale))
	})
}

// plateIsCentred reports whether the plate behind the score is in the middle. This catches a
// game that was drawn for another width, whose cells may have nearly the right size.
func plateIsCentred(picture *image.RGBA, y int) bool {
	var columns []int
	for x := range picture.Rect.Dx() {
		if picture.RGBAAt(x, y) == plate {
			columns = append(columns, x)
		}
	}
	if len(columns) == 0 {
		return false
	}
	left := columns[0]
	right := picture.Rect.Dx() - 1 - columns[len(columns)-1]
	return max(left-right, right-left) <= 2
}

// upperHalf leaves out the offer to continue a game, which has the head's colour.
func upperHalf(picture *image.RGBA) *image.RGBA {
	half := image.NewRGBA(image.Rect(0, 0, picture.Rect.Dx(), picture.Rect.Dy()/2))
	draw.Draw(half, half.Rect, picture, image.Point{}, draw.Src)
	return half
}

// firstPixel is the top left pixel of a colour, or (-1, -1) if the picture has none.
func firstPixel(picture *image.RGBA, colour color.RGBA) image.Point {
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if picture.RGBAAt(x, y) == colour {
				return image.Pt(x, y)
			}
		}
	}
	return image.Pt(-1, -1)
}

func playAndQuit(t rig.T, p *rig.Program, screenshot func() *image.RGBA, scale float64) {
	p.Press("Right")
	rig.Until(t, "a body", func() bool {
		picture := screenshot()
		width, height := cellSize(picture, scale)
		return float64(rig.Count(picture, body)) > 1.5*width*height
	})
	quit(t, p)
}

func quit(t rig.T, p *rig.Program) {
	p.Press("ctrl+q")
	if p.ExitCode() != 0 {
		t.Fatalf("exit code %d: %s", p.ExitCode(), p.Output())
	}
}
