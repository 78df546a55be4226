package garden

import (
	"image/color"
	"math"

	"snake/internal/view/scene"
	"snake/internal/world"
)

// vec is a place or a way, in cells, with y down.
type vec struct{ x, y float64 }

func (a vec) plus(b vec) vec      { return vec{a.x + b.x, a.y + b.y} }
func (a vec) minus(b vec) vec     { return vec{a.x - b.x, a.y - b.y} }
func (a vec) times(k float64) vec { return vec{a.x * k, a.y * k} }
func (a vec) length() float64     { return math.Hypot(a.x, a.y) }

// turned is a rotated clockwise by an angle in radians.
func (a vec) turned(angle float64) vec {
	sin, cos := math.Sincos(angle)
	return vec{a.x*cos - a.y*sin, a.x*sin + a.y*cos}
}

func vecOf(d world.Dir) vec { return cellVec(world.Cell{}.Toward(d)) }

func cellVec(c world.Cell) vec { return vec{float64(c.X), float64(c.Y)} }

// angleOf is clockwise from east.
func angleOf(d world.Dir) float64 { return float64(int(d)-int(world.East)) * math.Pi / 2 }

func lerp(from, to, t float64) float64 { return from + (to-from)*t }

func clamp01(t float64) float64 { return min(1, max(0, t)) }

func round(f float64) int { return int(math.Floor(f + 0.5)) }

// pen makes a drawing that is so many cells across, with (0,0) in its middle.
type pen struct {
	span    float64
	angle   float64 // by which all is turned
	drawing scene.Drawing
}

func (p *pen) done() *scene.Drawing { return &p.drawing }

func (p *pen) polygon(fill color.RGBA, corners ...vec) {
	points := make([]scene.Point, len(corners))
	for i, corner := range corners {
		corner = corner.turned(p.angle)
		points[i] = scene.Point{X: float32(corner.x/p.span + 0.5), Y: float32(corner.y/p.span + 0.5)}
	}
	p.drawing.Polygons = append(p.drawing.Polygons, scene.Polygon{Fill: fill, Points: points})
}

// loop fills a closed curve, given by its point at each angle.
func (p *pen) loop(fill color.RGBA, at func(angle float64) vec) {
	corners := make([]vec, 40)
	for i := range corners {
		corners[i] = at(2 * math.Pi * float64(i) / float64(len(corners)))
	}
	p.polygon(fill, corners...)
}

func (p *pen) ellipse(fill color.RGBA, centre, radii vec, tilt float64) {
	p.loop(fill, func(angle float64) vec {
		return centre.plus(vec{radii.x * math.Cos(angle), radii.y * math.Sin(angle)}.turned(tilt))
	})
}

func (p *pen) disc(fill color.RGBA, centre vec, radius float64) {
	p.ellipse(fill, centre, vec{radius, radius}, 0)
}

// line has round ends.
func (p *pen) line(fill color.RGBA, from, to vec, width float64) {
	along := math.Atan2(to.y-from.y, to.x-from.x)
	p.polygon(fill, append(arc(to, width/2, along-math.Pi/2, math.Pi), arc(from, width/2, along+math.Pi/2, math.Pi)...)...)
}

// curve joins points with lines.
func (p *pen) curve(fill color.RGBA, points []vec, width float64) {
	for i := range len(points) - 1 {
		p.line(fill, points[i], points[i+1], width)
	}
}

// box has round corners.
func (p *pen) box(fill color.RGBA, least, most vec, radius float64) {
	left, top, right, bottom := least.x+radius, least.y+radius, most.x-radius, most.y-radius
	var corners []vec
	for i, centre := range []vec{{right, bottom}, {left, bottom}, {left, top}, {right, top}} {
		corners = append(corners, arc(centre, radius, float64(i)*math.Pi/2, math.Pi/2)...)
	}
	p.polygon(fill, corners...)
}

// star has its first point at the top.
func (p *pen) star(fill color.RGBA, centre vec, points int, outer, inner float64) {
	var corners []vec
	for i := range points {
		angle := 2 * math.Pi * float64(i) / float64(points)
		corners = append(corners, centre.plus(vec{0, -outer}.turned(angle)), centre.plus(vec{0, -inner}.turned(angle+math.Pi/float64(points))))
	}
	p.polygon(fill, corners...)
}

// arc sweeps clockwise from an angle.
func arc(centre vec, radius, from, sweep float64) []vec {
	points := make([]vec, 11)
	for i := range points {
		points[i] = centre.plus(vec{radius, 0}.turned(from + sweep*float64(i)/float64(len(points)-1)))
	}
	return points
}
