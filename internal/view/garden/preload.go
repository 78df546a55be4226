package garden

import (
	"image/color"
	"slices"
	"strings"

	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/world"
)

// preloadKey is all that decides the sprites that a board will need.
type preloadKey struct {
	side    int
	palette palette
	skins   [world.MaxSnakes + 1]skin // one for each snake, and then a sick one if there is bad fruit
	items   string                    // the character of each kind of loose item
	portals int                       // pairs
}

// preload asks for the sprites of every way that the snakes can bend, and of the effects.
func (v *boardView) preload() {
	const mostSets = 8
	key := preloadKey{side: v.side, palette: v.palette, portals: len(v.portals)}
	for i, s := range v.snakes {
		key.skins[i] = s.healthySkin
	}
	if v.hasLoose(world.BadFruit) {
		key.skins[world.MaxSnakes] = sickSkin()
	}
	for _, kind := range look.ItemTypes() {
		// A bonus comes and goes, and the list would be gone through again each time.
		if kind.Kind == world.Apple || kind.Kind != world.BonusFruit && v.hasLoose(kind.Kind) {
			key.items += string(kind.Char)
		}
	}
	v.canvas.Preload(v.art.preloads.Get(key, mostSets, v.listSprites))
}

func (v *boardView) hasLoose(kind world.ItemKind) bool {
	return slices.ContainsFunc(v.loose, func(item looseItem) bool { return item.Kind == kind })
}

// addSprite puts a style on a list of sprites, at a size in cells.
type addSprite func(span float64, style scene.Style)

func (p *painter) listSprites(key preloadKey) *scene.Preload {
	list := &scene.Preload{}
	add := func(span float64, style scene.Style) {
		list.Shapes = append(list.Shapes, scene.Shape{Rect: p.square(vec{}, span), Style: style})
	}
	for _, kind := range look.ItemTypes() {
		if strings.ContainsRune(key.items, kind.Char) {
			p.listItem(kind, add)
		}
	}
	for pair := range key.portals {
		for stage := range pulseStages + 1 {
			add(pulseScaleAt(stage)*p.portalSpan(), p.portalStyle(pair))
		}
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
		if s != (skin{}) {
			p.listSnake(s, add)
		}
	}
	for tilt := range int8(tilts) { // Only the first snake has narrow escapes.
		add(headSpan, styleOf(&p.art.faces, face{skin: key.skins[0], tilt: tilt, eyes: startled}))
	}
	return list
}

// listItem lists an item at each size that it has as it pops in or is swallowed.
func (p *painter) listItem(kind look.ItemType, add addSprite) {
	pairs := 1
	if kind.Paired {
		pairs = mostPairs
	}
	for pair := range pairs {
		for _, scale := range itemScales() {
			item := world.Item{Kind: kind.Kind, Number: pair}
			add(scale*p.itemSpan(item), p.itemStyle(item))
		}
	}
}

func (p *painter) listSnake(s skin, add addSprite) {
	for _, k := range allPieces(s) {
		add(1, styleOf(&p.art.pieces, k))
	}
	for _, f := range allFaces(s, p.openEyes()) {
		add(headSpan, styleOf(&p.art.faces, f))
	}
}
