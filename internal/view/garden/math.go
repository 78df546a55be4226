package garden

import (
	"math"
	"time"

	"snake/internal/world"
)

// vec is a place or a direction, in cells, with y down.
type vec struct{ x, y float64 }

func (a vec) plus(b vec) vec      { return vec{a.x + b.x, a.y + b.y} }
func (a vec) minus(b vec) vec     { return vec{a.x - b.x, a.y - b.y} }
func (a vec) times(k float64) vec { return vec{a.x * k, a.y * k} }
func (a vec) length() float64     { return math.Sqrt(a.x*a.x + a.y*a.y) }
func (a vec) angle() float64      { return math.Atan2(a.y, a.x) }
func (a vec) cross(b vec) float64 { return a.x*b.y - a.y*b.x }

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

// progress is how far through a length of time it is, from 0 to 1.
func progress(now, since, length time.Duration) float64 {
	return clamp01(float64(now-since) / float64(max(1, length)))
}

func easeOut(t float64) float64 { return 1 - (1-t)*(1-t) }

// upAndDown rises from 0 to 1 and falls again, as t goes from 0 to 1.
func upAndDown(t float64) float64 { return math.Sin(t * math.Pi) }

// noise is from 0 to 1, and always the same for the same arguments.
func noise(seed, stream uint64) float64 {
	random := world.NewRandom(seed ^ stream<<48)
	return float64(random.Next()>>11) / (1 << 53)
}
