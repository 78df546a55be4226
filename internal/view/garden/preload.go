package garden

import (
	"image/color"
	"slices"

	"snake/internal/view/scene"
	"snake/internal/world"
)

// preloadKey is all that decides the sprites that a board will need.
type preloadKey struct {
	side    int
	palette palette
	skins   [world.MaxSnakes + 1]skin // one for each snake, and then a sick one if there is bad fruit
}

// preload asks for the sprites of every way that the snakes can bend, and of a bite.
func (v *boardView) preload() {
	const mostSets = 8
	key := preloadKey{side: v.side, palette: v.palette}
	for i, s := range v.snakes {
		key.skins[i] = s.healthySkin
	}
	if slices.ContainsFunc(v.loose, func(item looseItem) bool { return item.Kind == world.BadFruit }) {
		key.skins[world.MaxSnakes] = sickSkin()
	}
	v.canvas.Preload(v.art.preloads.Get(key, mostSets, v.listSprites))
}

func (p *painter) listSprites(key preloadKey) *scene.Preload {
	list := &scene.Preload{}
	add := func(span float64, style scene.Style) {
		list.Shapes = append(list.Shapes, scene.Shape{Rect: p.square(vec{}, span), Style: style})
	}
	for _, scale := range itemScales() {
		add(scale, p.itemStyle(world.Item{Kind: world.Apple}))
	}
	for _, span := range crumbSpans() {
		for _, colour := range []color.RGBA{p.palette.apple, cream(), gold()} {
			add(span, styleOf(&p.art.dots, crumb(colour)))
		}
	}
	for tilt := range tongue(tilts) {
		add(tongueSpan, styleOf(&p.art.tongues, tilt))
	}
	for _, s := range key.skins {
		if s == (skin{}) {
			continue
		}
		for _, k := range allPieces(s, p.side < detailedSide) {
			add(1, styleOf(&p.art.pieces, k))
		}
		for _, f := range allFaces(s, p.openEyes()) {
			add(headSpan, styleOf(&p.art.faces, f))
		}
	}
	return list
}
