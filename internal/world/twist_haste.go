package world

// Haste's measures, in per cent of the speed at which the game began.
const (
	hastePerApple = 2
	hasteLimit    = 200
)

func haste() Twist {
	return Twist{
		Name:  "haste",
		Title: translatable("Haste"),
		Blurb: translatable("each apple makes you faster"),
		Sketch: []string{
			".......",
			".......",
			">>>E.aa",
			".......",
			".......",
		},
		Version: 3,
		hooks:   &hasteHooks{},
	}
}

type hasteHooks struct{ noHooks }

func (h hasteHooks) clone() hooks { return &h }

func (hasteHooks) changeSpeed(w *World, percent int) int {
	return min(percent+hastePerApple*w.snakes[0].apples, hasteLimit)
}
