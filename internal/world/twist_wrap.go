package world

func wrap() Twist {
	return Twist{
		Name:  "wrap",
		Title: translatable("Wrap"),
		Blurb: translatable("the edges lead to each other"),
		Sketch: []string{
			"~~~~~~~",
			"~~~~~~~",
			">E~a~>>",
			"~~~~~^~",
			"~~~~~~~",
		},
		Version: 2,
		hooks:   &wrapHooks{},
	}
}

type wrapHooks struct{ noHooks }

func (h wrapHooks) clone() hooks { return &h }

func (wrapHooks) changeRules(r *Rules) { r.Board.Wraps = true }
