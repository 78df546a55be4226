package garden

import (
	"image/color"
	"math"
	"slices"

	"snake/internal/view/scene"
)

// pen makes a drawing that is so many cells across, with (0,0) in its middle.
type pen struct {
	span    float64
	angle   float64 // everything is turned by this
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

// outlined calls draw, and puts one outline around all that it has added.
func (p *pen) outlined(colour color.RGBA, width float64, draw func()) {
	first := len(p.drawing.Polygons)
	draw()
	var outline []scene.Polygon
	for _, polygon := range p.drawing.Polygons[first:] {
		outline = append(outline, scene.Polygon{Fill: colour, Points: grown(polygon.Points, width/p.span)})
	}
	p.drawing.Polygons = slices.Insert(p.drawing.Polygons, first, outline...)
}

// grown moves every side of a polygon outwards by a distance. Sharp corners become round.
func grown(points []scene.Point, distance float64) (result []scene.Point) {
	var corners []vec
	for _, point := range points {
		corners = append(corners, vec{float64(point.X), float64(point.Y)})
	}
	corners = slices.CompactFunc(corners, func(a, b vec) bool { return a.minus(b).length() < 1e-4 })
	at := func(i int) vec { return corners[(i+len(corners))%len(corners)] }
	area := 0.0
	for i := range corners {
		area += at(i).cross(at(i + 1))
	}
	if area < 0 {
		slices.Reverse(corners) // to go clockwise
	}
	for i, corner := range corners {
		in := corner.minus(at(i - 1)).angle()
		turn := math.Remainder(at(i+1).minus(corner).angle()-in, 2*math.Pi)
		moved := []vec{corner.plus(vec{0, -distance / max(0.5, math.Cos(turn/2))}.turned(in + turn/2))}
		if turn > 0.5 {
			moved = arc(corner, distance, in-math.Pi/2, turn)
		}
		for _, v := range moved {
			result = append(result, scene.Point{X: float32(v.x), Y: float32(v.y)})
		}
	}
	return result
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
	front := arc(to, width/2, along-math.Pi/2, math.Pi)
	back := arc(from, width/2, along+math.Pi/2, math.Pi)
	p.polygon(fill, append(front, back...)...)
}

// curve joins points with lines.
func (p *pen) curve(fill color.RGBA, points []vec, width float64) {
	for i := range len(points) - 1 {
		p.line(fill, points[i], points[i+1], width)
	}
}

// arrowhead is a triangle with its point at tip. The vector back leads from there to the middle of its base.
func (p *pen) arrowhead(fill color.RGBA, tip, back vec) {
	base := tip.plus(back)
	across := back.turned(math.Pi / 2).times(0.8)
	p.polygon(fill, tip, base.plus(across), base.minus(across))
}

// box has round corners.
func (p *pen) box(fill color.RGBA, least, most vec, radius float64) {
	least = least.plus(vec{radius, radius})
	most = most.minus(vec{radius, radius})
	var corners []vec
	for i, centre := range []vec{most, {least.x, most.y}, least, {most.x, least.y}} {
		corners = append(corners, arc(centre, radius, float64(i)*math.Pi/2, math.Pi/2)...)
	}
	p.polygon(fill, corners...)
}

// star has five points, with the first at the top.
func (p *pen) star(fill color.RGBA, centre vec, outer, inner float64) {
	const points = 5
	var corners []vec
	for i := range points {
		angle := 2 * math.Pi * float64(i) / points
		point := vec{0, -outer}.turned(angle)
		notch := vec{0, -inner}.turned(angle + math.Pi/points)
		corners = append(corners, centre.plus(point), centre.plus(notch))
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
