package garden

import (
	"math"

	"snake/internal/view/scene"
)

// coil is a snake that is rolled up, and looks up at the player. It faces no way, so it does not suggest a first move.
type coil struct{ skin skin }

func (k coil) drawing() *scene.Drawing {
	const (
		turns = 1.7
		steps = 60
	)
	p := pen{span: headSpan}
	p.disc(k.skin.outline, vec{}, 0.5)
	p.disc(k.skin.body, vec{}, 0.5-outlineWidth)
	groove := make([]vec, steps+1)
	for i := range groove {
		along := float64(i) / steps
		groove[i] = vec{lerp(0.47, 0.24, along), 0}.turned(2 * math.Pi * turns * along)
	}
	p.curve(k.skin.outline, groove, 0.035)
	p.disc(k.skin.outline, vec{}, 0.29)
	p.disc(k.skin.mark, vec{}, 0.255)
	for _, eye := range []vec{{-0.135, 0}, {0.135, 0}} {
		p.disc(ink(), eye, 0.15)
		p.disc(white(), eye, 0.12)
		p.disc(ink(), eye, 0.065)
	}
	return p.done()
}
